"""The Chat tab. `static/chat.js` keeps the conversation in the browser, and sends each question to `parts/ask`."""

import gradio as gr

from kgqa.answer.asking import LONGEST_QUESTION
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access
from kgqa.ui.conversation import LONGEST_HISTORY
from kgqa.ui.rendering import render

START = """
import(new URL("parts/static/chat.js", document.baseURI)).then(({ Chat }) => {
  window.kgChat = new Chat(element.querySelector(".kg-chat"));
});
"""
SEND = "(question) => { window.kgChat.ask(question); return ''; }"


def tab(kb: KnowledgeBase, access: Access) -> None:
    say = access.say
    with gr.Tab(say("Chat", "问答"), id="chat") as page:
        thread = render("thread.html", access, longest_history=LONGEST_HISTORY)
        gr.HTML(thread, js_on_load=START, apply_default_css=False)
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
    page.select(None, js="() => { window.kgChat.welcome(); }")  # Sources may have been added meanwhile.
    gr.on([box.submit, send.click], None, box, box, js=SEND)
