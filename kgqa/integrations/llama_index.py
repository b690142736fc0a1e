"""A LlamaIndex retriever whose nodes are source passages."""

from typing import Any

from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode

from kgqa.answer.asking import ask
from kgqa.answer.model import Answer, Citation
from kgqa.claims import content_id
from kgqa.facts import Fact
from kgqa.knowledge_base import KnowledgeBase

# Of use to code; noise to a language model or an embedding.
FOR_CODE = ["start", "end", "line", "claim", "facts"]


class ClinicalRetriever(BaseRetriever):
    """One node per passage behind the answer, in the answer's order.

    A node's text is the quote, unchanged. Its metadata say where it is and what was read from it. Case records are
    left out unless `records` is set, because a pipeline may send its nodes to another company's model.
    """

    def __init__(self, kb: KnowledgeBase, *, records: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self._kb, self._records = kb, records

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        answer = ask(self._kb, query_bundle.query_str, records=self._records, limit=None)
        return [node_of(citation, answer) for citation in answer.citations]


def node_of(citation: Citation, answer: Answer) -> NodeWithScore:
    place = citation.evidence.to_json()
    quote = place.pop("quote")
    cited = {fact.id for fact in citation.facts}
    against = [item for item in answer.against if any(fact.id in cited for fact in (*item.facts, *item.related))]
    metadata = place | {
        "match": "fact" if citation.facts else "text search",
        "statements": "; ".join(map(statement, citation.facts)),
        "against": "; ".join(f"{item.name} ({', '.join(item.notes)})" if item.notes else item.name for item in against),
        "caveats": "; ".join(answer.caveats),
        "facts": [fact.to_json() for fact in citation.facts],
    }
    node = TextNode(
        id_=content_id(place["source"], str(place["start"]), quote),
        text=quote,
        start_char_idx=place["start"],
        end_char_idx=place["end"],
        metadata=metadata,
        excluded_llm_metadata_keys=FOR_CODE + [key for key, value in metadata.items() if not value],
        excluded_embed_metadata_keys=list(metadata),
    )
    return NodeWithScore(node=node, score=max((fact.confidence for fact in citation.facts), default=0.0))


def statement(fact: Fact) -> str:
    """A quote often lacks its subject, which stood in a heading."""
    qualifiers = ", ".join(f"{key}: {value}" for key, value in fact.qualifiers.items())
    triple = f"{fact.head.name} {'NOT ' * fact.negated}{fact.relation} {fact.tail.name}"
    return f"{triple} ({qualifiers})" if qualifiers else triple
