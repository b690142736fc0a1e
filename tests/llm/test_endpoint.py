import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgqa.errors import UsageError
from kgqa.llm.choose import batch_llm, configured_llm
from kgqa.llm.model import LlmError
from kgqa.llm.replies import Reply, after_thinking, json_in, query_in, without_thinking

QUERY = 'MATCH (d:Drug)-[:TREATS]->(:Disease {name: "gout"})\nRETURN d.name'


def test_no_setting_is_no_model():
    assert configured_llm() is None


def test_rate_limits_are_waited_out_then_named(server):
    assert server.says(429, 429, "done").llm().complete("", "hello") == Reply("done")
    with pytest.raises(LlmError, match="kept answering 429"):
        server.says(429).llm().complete("", "hello")
    assert len(server.requests) == 6


def test_a_time_out_is_retried_then_named(server):
    with pytest.raises(LlmError, match=r"no reply in 0\.1 seconds, in 2 tries"):
        server.says(1.0).llm(seconds=0.1, retries=1).complete("", "hello")


def test_only_its_own_key_is_sent_and_none_is_shown(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-service")
    server.says("hi", 404)
    configured_llm().complete("", "hello")
    monkeypatch.setenv("KGQA_LLM_KEY", "test-key")
    with pytest.raises(LlmError, match="answered 404") as failure:
        configured_llm().complete("", "hello")
    assert server.keys == ["Bearer none", "Bearer test-key"]
    assert "test-key" not in str(failure.value)


def test_replies_are_cached_unless_cut_off(server):
    server.says(("half", "length"), "whole", "other")
    replies = [batch_llm(server.address).complete("", "hello") for _ in range(3)]
    assert replies == [Reply("half", cut_off=True), Reply("whole"), Reply("whole")]


def test_a_model_that_thinks_gets_room_to_finish(server):
    server.says(("<think>let me see", "length"), "<think>no</think> yes")
    assert server.llm().complete("", "hello", max_tokens=4) == Reply("yes")
    assert [request["max_tokens"] for request in server.requests] == [4, 4100]


def test_a_server_without_schemas_is_asked_without(server):
    llm = server.says(lambda request: 400 if "response_format" in request else "{}").llm()
    assert [llm.complete("", "hello", json_schema={"type": "object"}).text for _ in range(2)] == ["{}", "{}"]
    assert ["response_format" in request for request in server.requests] == [True, False, False]


def test_the_model_needs_naming_only_among_several(server):
    address = server.says("hi").address.removesuffix("/v1#scripted")
    assert batch_llm(address).identity == server.address
    server.models = ["one", "two"]
    with pytest.raises(LlmError, match="serves one, two; name one"):
        batch_llm(address).complete("", "hello")


@pytest.mark.parametrize("address", ["http://", "http://localhost:port/v1", "https://me:secret@localhost/v1"])
def test_a_bad_address_is_named(address):
    with pytest.raises(UsageError, match="http://HOST:PORT/v1#MODEL"):
        batch_llm(address)


@pytest.mark.parametrize(
    "reply",
    [
        QUERY,
        f"<think>```cypher\nMATCH (n) RETURN n\n``` No.</think>Here it is:\n```cypher\n{QUERY}\n```\nIt finds them.",
        f"MATCH (n) RETURN n is too wide.</think>\n{QUERY}",
        f"A draft:\n```\nMATCH (n) RETURN n\n```\nBetter:\n```Cypher\n{QUERY}",
        f"To match the drugs, use:\n{QUERY}\nThis returns their names.",
        f"Run `{QUERY}` to see them.",
    ],
)
def test_only_the_final_query_is_taken(reply):
    assert query_in(without_thinking(reply)) == QUERY


def test_json_is_repaired():
    assert json_in("Sure:\n```json\n{'triples': [{head: 'a',},]}\n```") == {"triples": [{"head": "a"}]}
    assert json_in("There are none.") is None


@given(
    st.sampled_from(["", "<think>a draft</think>", "\n<think></think>"]),
    st.text("ab <.", max_size=20),
    st.integers(1, 9),
)
def test_thinking_is_never_streamed(thought, said, size):
    text = thought + said
    pieces = (text[at : at + size] for at in range(0, len(text), size))
    assert "".join(after_thinking(pieces)).strip() == said.strip()


@given(st.lists(st.sampled_from([*'{}[]",:`\n', "```", "MATCH (", "a", "</think>"]), max_size=15).map("".join))
def test_any_reply_can_be_read(reply):
    assert query_in(reply) in reply
    assert json_in(reply) is None or isinstance(json_in(reply), dict | list)
