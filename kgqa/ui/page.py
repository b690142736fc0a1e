"""Puts the tabs together as one Gradio app."""

import os
import sys
from collections.abc import Sequence

import gradio as gr
from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles

from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui import chat, console, explore
from kgqa.ui.access import Access, Tab
from kgqa.ui.parts import parts
from kgqa.ui.rendering import STATIC
from kgqa.viewer import Viewer

HEAD = '<link rel="icon" href="parts/static/icon.svg"><script type="module" src="parts/static/app.js"></script>'
# Gradio ships the first; the others are the systems' own, for Chinese.
FONTS = (gr.themes.LocalFont("IBM Plex Sans"), "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "sans-serif")
MONOSPACE = ("ui-monospace", "Consolas", "monospace")
FRAME_RESIZER = "/static/js/iframeResizer.contentWindow.min.js"
EVENTS_AT_ONCE = 8
CACHE_SECONDS = 3600


def theme() -> gr.themes.Base:
    return gr.themes.Base(primary_hue="teal", neutral_hue="slate", font=FONTS, font_mono=MONOSPACE).set(
        body_background_fill="*neutral_50",
        body_text_color_subdued="*neutral_500",
        color_accent="*primary_700",
        button_primary_background_fill="*primary_700",
        button_primary_background_fill_hover="*primary_800",
        button_large_text_size="*text_md",
        checkbox_background_color_selected="*primary_700",
        block_radius="*radius_xl",
        button_large_text_weight="500",
        input_border_width="1px",
        input_radius="*radius_lg",
        input_background_fill="white",
    )


def mount_page(
    app: FastAPI, kb: KnowledgeBase, tabs: Sequence[Tab], access: Access, header: str, largest_upload: int
) -> None:
    # Or Gradio summarises its last 10,000 events after every event, for a monitoring page that is turned off.
    os.environ.setdefault("GRADIO_ANALYTICS_CACHE_FREQUENCY", str(sys.maxsize))
    title = access.say("Clinical KGQA", "Clinical KGQA 临床知识问答")
    with gr.Blocks(title=title, analytics_enabled=False, fill_width=True, delete_cache=(600, CACHE_SECONDS)) as blocks:
        blocks.space_id = None  # Or the page would ask other hosts for the Space's banner and fonts.
        gr.HTML(header, apply_default_css=False, js_on_load=None)
        with gr.Tabs(elem_id="kg-tabs") as bar:
            for tab in (chat.tab, explore.tab, *tabs, console.tab):
                tab(kb, access)
        # The page numbers tabs by their position here, and mislabels those that follow anything else.
        bar.children.sort(key=lambda child: not isinstance(child, gr.Tab))
    blocks.queue(api_open=False, default_concurrency_limit=EVENTS_AT_ONCE)
    app.include_router(parts(Viewer(kb, access.records), access))
    app.mount("/parts/static", StaticFiles(directory=STATIC))
    # In a Space's frame the page keeps its height and scrolls instead (see static/app.js).
    app.add_route(FRAME_RESIZER, lambda request: Response(media_type="text/javascript"))
    # Each option is given, so that no GRADIO_* variable of the machine can turn one on.
    gr.mount_gradio_app(
        app,
        blocks,
        "",
        footer_links=[],
        run_history=False,
        blocked_paths=[str(kb.folder.resolve())],
        show_error=False,
        max_file_size=largest_upload,
        ssr_mode=False,
        enable_monitoring=False,
        pwa=False,
        mcp_server=False,
        theme=theme(),
        css_paths=sorted(STATIC.glob("*.css")),
        head=HEAD,
    )
