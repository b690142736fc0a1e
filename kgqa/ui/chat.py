"""The Chat tab. `static/chat.js` keeps the conversation in the browser and sends each question as an event."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import gradio as gr
from pydantic import ValidationError

from kgqa.answer.asking import LONGEST_QUESTION
from kgqa.datafiles import describe_invalid
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.llm.wording import worded
from kgqa.ui.access import Access
from kgqa.ui.conversation import LONGEST_HISTORY, Asked
from kgqa.ui.rendering import notice, render
from kgqa.ui.reply import reply_html
from kgqa.viewer import Viewer

START = """
import(new URL("parts/static/chat.js", document.baseURI)).then(({ Chat }) => {
  const chat = new Chat(element, props.longest_history, (asked) => trigger("submit", asked));
  watch("value", () => chat.show(props.value));
});
"""
SEND = "(question) => { window.kgChat.ask(question); return ''; }"


def tab(kb: KnowledgeBase, access: Access) -> None:
    viewer, say = Viewer(kb, access.records), access.say

    def respond(event: gr.EventData) -> Iterator[dict[str, Any]]:
        turn = {"turn": event.turn}
        try:
            asked = Asked(question=event.question, history=event.history)
            answer = viewer.ask(asked.question, asked.history)
        except ValidationError as error:
            yield turn | {"html": notice(describe_invalid(error), warning=True)}
        except KgqaError as error:
            yield turn | {"html": notice(str(error), warning=True)}
        else:
            turn["html"] = reply_html(viewer, answer, access)
            yield turn
            # Whole each time: the page may skip an update that a later one overtakes.
            for text in accumulate(worded(answer, kb.snapshot().schema)):
                yield turn | {"worded": text}

    with gr.Tab(say("Chat", "问答"), id="chat"):
        thread = gr.HTML(
            html_template=render("thread.html", access),
            js_on_load=START,
            apply_default_css=False,
            longest_history=LONGEST_HISTORY,
        )
        with gr.Row(elem_id="kg-composer"):
            box = gr.Textbox(
                label=say("Question", "问题"),
                placeholder=say("Ask in English or Chinese…", "请用中文或英文提问…"),
                show_label=False,
                container=False,
                max_length=LONGEST_QUESTION,
                max_lines=5,
                min_width=120,
                elem_id="kg-question",
            )
            gr.HTML(render("microphone.html", access), js_on_load=None, apply_default_css=False, elem_id="kg-voice")
            send = gr.Button(say("Ask", "提问"), variant="primary", scale=0, min_width=64)
    gr.on([box.submit, send.click], None, box, box, js=SEND)
    answering = thread.submit(respond, None, thread, show_progress="hidden", trigger_mode="multiple")
    answering.then(None, js="() => window.kgChat.settle()")
