"""Each interface, with its real client."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx


def call_tools(url, calls, auth=None):
    from mcp import ClientSession
    from mcp.client.streamable_http import streamable_http_client

    async def converse():
        async with (
            httpx.AsyncClient(auth=auth, timeout=120, trust_env=False) as http,
            streamable_http_client(f"{url}/mcp", http_client=http) as (receiving, sending, _),
            ClientSession(receiving, sending) as session,
        ):
            await session.initialize()
            return [await session.call_tool(name, arguments) for name, arguments in calls]

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, converse()).result()


def test_mcp_answers_with_citations_and_reports_bad_calls(local_url):
    follow_up = {"question": "Which drugs treat it?", "history": ["What are the symptoms of asthma?"]}
    answer, unknown = call_tools(local_url, [("ask", follow_up), ("get_evidence", {"fact_id": "unknown"})])
    assert [citation["quote"] for citation in answer.structuredContent["citations"]] == ["Budesonide controls asthma."]
    assert unknown.isError
    assert "no such fact" in unknown.content[0].text


def test_mcp_shows_case_records_only_after_a_login(public_url, local):
    (symptom,) = local.get("/api/concepts", params={"q": "midnight"}).json()
    calls = [
        ("search_concepts", {"text": "toe"}),
        ("get_concept", {"concept_id": symptom["id"]}),
        ("run_cypher", {"query": "MATCH (n:Symptom) RETURN n.name"}),
    ]
    for auth, shown in ((None, False), (("ward-doctor", "a long password"), True)):
        assert ["midnight" in result.content[0].text for result in call_tools(public_url, calls, auth)] == [shown] * 3


def test_the_retrievers_nodes_carry_the_evidence(kb):
    from llama_index.core.schema import MetadataMode

    from kgqa.integrations.llama_index import ClinicalRetriever

    recommended, denied = ClinicalRetriever(kb).retrieve("Which drugs treat gout?")
    for found in (recommended, denied):
        assert kb.text(found.metadata["source"])[found.metadata["start"] : found.metadata["end"]] == found.text
    assert "aspirin NOT TREATS gout" in denied.get_content(MetadataMode.LLM)
    assert "against" not in recommended.get_content(MetadataMode.LLM)


def test_the_langchain_tool_gives_text_and_the_whole_answer(kb):
    from kgqa.integrations.langchain_tool import clinical_tool

    tool = clinical_tool(kb)
    call = {"type": "tool_call", "id": "1", "name": tool.name, "args": {"question": "Which drugs treat migraine?"}}
    message = tool.invoke(call)
    assert json.loads(message.content)["citations"][0]["page"] == 1
    assert message.artifact["items"][0]["name"].lower() == "sumatriptan"


def test_graph_documents_go_out_and_come_in_with_their_meaning(kb, tmp_path):
    from langchain_community.graphs.graph_document import GraphDocument, Node, Relationship
    from langchain_core.documents import Document

    from builder.graph_documents import add_graph_documents
    from kgqa import KnowledgeBase
    from kgqa.integrations.graph_documents import to_graph_documents

    exported = to_graph_documents(fact for fact in kb.facts() if fact.head.name in ("aspirin", "Budesonide"))
    assert {edge.type for document in exported for edge in document.relationships} == {"TREATS", "NOT_TREATS"}
    names = {"Metformin": "drug", "Diabetes": "disease", "Warfarin": "drug", "Stroke": "disease"}
    nodes = metformin, diabetes, warfarin, stroke = [Node(id=name, type=kind) for name, kind in names.items()]
    edges = [(metformin, "TREATS", diabetes), (warfarin, "TREATS", stroke), (warfarin, "TREATS", diabetes)]
    edges.append((metformin, "ADMIRES", diabetes))
    made_by_an_llm = GraphDocument(
        nodes=nodes,
        relationships=[Relationship(source=head, type=kind, target=tail) for head, kind, tail in edges],
        source=Document("Eat well. We use metformin to treat diabetes. Walk daily."),
    )
    report = add_graph_documents([*exported, made_by_an_llm], tmp_path / "db", "notes")
    imported = KnowledgeBase(tmp_path / "db")
    assert {(fact.head.name.lower(), fact.negated, fact.evidence[0].quote) for fact in imported.facts()} == {
        ("aspirin", True, "Do not offer aspirin for gout."),
        ("budesonide", False, "Budesonide controls asthma."),
        ("metformin", False, "We use metformin to treat diabetes."),
    }
    assert [note for _, note in report.notes] == [
        "left out 1 relationships whose names are not in their text",
        "left out 1 relationships with ADMIRES, which the schema lacks",
    ]
