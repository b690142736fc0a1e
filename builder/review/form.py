"""The form in which a reviewer corrects a claim or states a new one."""

from collections.abc import Mapping
from typing import Any

import gradio as gr

from builder.review.deciding import fields_of, parse_qualifiers
from kgqa.claims import StoredClaim
from kgqa.schema import Schema
from kgqa.ui.access import Access


class ClaimForm:
    def __init__(self, schema: Schema, access: Access) -> None:
        say = access.say

        def choice(names: Mapping[str, object], label: str, identity: str) -> gr.Dropdown:
            choices = [(schema.wording(name, access.language), name) for name in names]
            return gr.Dropdown(choices, label=label, min_width=130, elem_id=identity)

        with gr.Row():
            self._fields = {
                "head": gr.Textbox(label=say("Head", "头实体"), scale=2, elem_id="kg-head"),
                "head_type": choice(schema.types, say("Its type", "类型"), "kg-head-type"),
                "relation": choice(schema.relations, say("Relation", "关系"), "kg-relation"),
                "tail": gr.Textbox(label=say("Tail", "尾实体"), scale=2, elem_id="kg-tail"),
                "tail_type": choice(schema.types, say("Its type", "类型"), "kg-tail-type"),
            }
        self._fields["negated"] = gr.Checkbox(label=say("The source denies it", "来源否定此事实"))
        self._fields["qualifiers"] = gr.Textbox(
            label=say("Qualifiers, one name=value a line", "限定条件，每行一个 name=value"),
            info=", ".join(schema.qualifiers),
            lines=2,
        )
        self.source = gr.Textbox(label=say("Source of a new fact", "新事实的来源"))
        self.quote = gr.Textbox(label=say("Its passage, word for word", "原文（须逐字一致）"), lines=2)
        self.components = [*self._fields.values(), self.source, self.quote]

    def showing(self, claim: StoredClaim, source: str) -> dict[Any, Any]:
        qualifiers = "\n".join(f"{name}={' '.join(value.split())}" for name, value in claim.qualifiers.items())
        values = fields_of(claim) | {"qualifiers": qualifiers}
        shown = {component: values[name] for name, component in self._fields.items()}
        return shown | {self.source: source, self.quote: claim.quote}

    def entered(self, data: Mapping[Any, Any]) -> dict[str, Any]:
        values = {name: data[component] for name, component in self._fields.items()}
        names = {end: (values[end] or "").strip() for end in ("head", "tail")}
        return values | names | {"qualifiers": parse_qualifiers((values["qualifiers"] or "").splitlines())}
