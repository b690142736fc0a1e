"""A LangChain tool that answers with citations."""

import json
from collections.abc import Sequence
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool, ToolException

from kgqa.errors import KgqaError
from kgqa.integrations.cited import GUIDANCE, cited_answer
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.conversation import Asked


def clinical_tool(kb: KnowledgeBase, *, records: bool = False) -> BaseTool:
    """The model reads the reply with its passages; the whole Answer is the ToolMessage's `artifact`.

    Case records are left out unless `records` is set, because the reply goes to the agent's model.
    """

    def ask(question: str, history: Sequence[str] = ()) -> tuple[str, dict[str, Any]]:
        try:
            answer = kb.ask(question, history, records=records)
        except KgqaError as error:
            raise ToolException(str(error)) from error
        return json.dumps(cited_answer(answer), ensure_ascii=False), answer.to_json()

    return StructuredTool.from_function(
        ask,
        name="ask_clinical_knowledge_base",
        description=GUIDANCE,
        args_schema=Asked,
        response_format="content_and_artifact",
        handle_tool_error=True,
    )
