"""Each interface, with its real client."""

import asyncio
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx

import app


def call_tools(url, calls, auth=None, query="?records=true"):
    from mcp import ClientSession
    from mcp.client.streamable_http import streamable_http_client

    async def converse():
        async with (
            httpx.AsyncClient(auth=auth, timeout=120, trust_env=False) as http,
            streamable_http_client(f"{url}/mcp{query}", http_client=http) as (receiving, sending, _),
            ClientSession(receiving, sending) as session,
        ):
            await session.initialize()
            return [await session.call_tool(name, arguments) for name, arguments in calls]

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, converse()).result()


def test_mcp_answers_with_citations_and_reports_bad_calls(local_url):
    follow_up = {"question": "Which drugs treat it?", "history": ["What are the symptoms of asthma?"]}
    calls = [("ask", follow_up), ("get_evidence", {"fact_id": "unknown"}), ("mine_prescriptions", {"request": {}})]
    answer, unknown, mined = call_tools(local_url, calls)
    assert mined.structuredContent["rows"][0]["herb"] == "黄芪"
    assert [citation["quote"] for citation in answer.structuredContent["citations"]] == ["Budesonide controls asthma."]
    assert unknown.isError
    assert "no such fact" in unknown.content[0].text


def test_mcp_shows_case_records_only_on_request_after_a_login(public_url, local):
    (symptom,) = local.get("/api/concepts", params={"q": "midnight"}).json()
    calls = [
        ("search_concepts", {"text": "toe"}),
        ("get_concept", {"concept_id": symptom["id"]}),
        ("run_cypher", {"query": "MATCH (n:Symptom) RETURN n.name"}),
    ]
    login = ("ward-doctor", "a long password")
    for options, shown in (({}, False), ({"auth": login, "query": ""}, False), ({"auth": login}, True)):
        results = call_tools(public_url, calls, **options)
        assert ["midnight" in result.content[0].text for result in results] == [shown] * 3


def test_a_desktop_assistant_gets_the_tools_without_case_records(kb, manual):
    from mcp import ClientSession, StdioServerParameters, stdio_client

    arguments = json.loads(manual("api.md", "json")[0])["mcpServers"]["clinical-kgqa"]["args"]
    server = StdioServerParameters(
        command=sys.executable, args=[app.__file__, *arguments[:-1], str(kb.folder)], env=dict(os.environ)
    )

    async def converse():
        async with stdio_client(server, sys.__stderr__) as streams, ClientSession(*streams) as session:
            await session.initialize()
            return await session.list_tools(), await session.call_tool("ask", {"question": "Which drugs treat asthma?"})

    with ThreadPoolExecutor(1) as pool:
        listed, answer = pool.submit(asyncio.run, converse()).result()
    assert "mine_prescriptions" not in [tool.name for tool in listed.tools]
    assert answer.structuredContent["status"] == "answered"


def test_the_manuals_python(kb, manual, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("".join(manual("api.md", "python")).replace('"knowledge-base"', repr(str(kb.folder))), {})
    assert capsys.readouterr().out.count("Colchicine relieves gout") == 2
    assert (tmp_path / "imported" / "ledger.sqlite").exists()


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
