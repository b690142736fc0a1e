"""What a visitor of a public server can and cannot do, on every route."""

import json
from uuid import uuid4

import pytest

from kgqa.errors import UsageError
from kgqa.serve.accounts import Accounts
from kgqa.serve.gate import Policy
from kgqa.viewer import Viewer

LOGIN = {"user": "ward-doctor", "password": "a long password"}


def shows_records(response):
    text = response if isinstance(response, str) else response.text
    return any(private in text for private in ("midnight", "ward#", "visit ward", "ward.txt"))


def run_event(client, prefix, name, data=(), event_data=None):
    """As the page calls one of Gradio's events."""
    (event,) = [event for event in client.get(f"{prefix}/config").json()["dependencies"] if event["api_name"] == name]
    session = {"session_hash": uuid4().hex}
    call = {"fn_index": event["id"], "data": list(data), "event_data": event_data, **session}
    client.post(f"{prefix}/gradio_api/queue/join", json=call).raise_for_status()
    return client.get(f"{prefix}/gradio_api/queue/data", params=session).text


@pytest.fixture(scope="module")
def reads(kb):
    """Every way to read a case record, as a function of a client and its copy of the app."""
    owner = Viewer(kb)
    (gout,), (symptom,) = owner.search("gout", 1), owner.search("midnight")
    (fact,) = owner.facts_about(symptom.id)
    everything = "MATCH (n) RETURN n.name"
    return {
        "search": lambda client, _: client.get("/api/concepts", params={"q": "toe"}),
        "own concept": lambda client, _: client.get(f"/api/concepts/{symptom.id}"),
        "shared concept": lambda client, _: client.get(f"/api/concepts/{gout.id}"),
        "evidence": lambda client, _: client.get(f"/api/evidence/{fact.id}"),
        "mining": lambda client, _: client.post("/api/mine/cases", params={"row": 0}, json={}),
        "welcome": lambda client, app: client.get(f"{app}/parts/welcome"),
        "chat": lambda client, app: client.post(f"{app}/parts/ask", json={"question": "top 10 herbs"}),
        "answer": lambda client, _: client.post("/api/ask", json={"question": "top 10 herbs"}),
        "cypher": lambda client, _: client.post("/api/cypher", json={"query": everything}),
        "pane": lambda client, app: client.get(f"{app}/parts/evidence", params={"fact": fact.id}),
        "neighbours": lambda client, app: client.get(f"{app}/parts/neighbours/{gout.id}"),
        "explore search": lambda client, app: run_event(client, app, "open_best", ["toe"]),
        "explore concept": lambda client, app: run_event(client, app, "open_chosen", [], {"concept": gout.id}),
        "console": lambda client, app: run_event(client, app, "run_cypher", [everything]),
    }


def test_case_records_need_a_login_on_every_route(reads, visitor, staff):
    assert [name for name, read in reads.items() if not shows_records(read(staff, "/staff/en"))] == []
    assert [name for name, read in reads.items() if shows_records(read(visitor, "/en"))] == []


def test_a_visitor_still_gets_answers(visitor):
    answer = visitor.post("/api/ask", json={"question": "Which drugs treat gout?"}).json()
    assert [item["name"].lower() for item in answer["items"]] == ["colchicine"]
    assert visitor.get("/api/concepts", params={"q": "gout"}).json()


def test_a_visitors_app_has_no_event_that_writes(visitor, staff):
    def tabs(config):
        return {part["props"]["id"] for part in config.json()["components"] if part["type"] == "tabitem"}

    assert tabs(visitor.get("/en/config")) == {"chat", "explore", "cypher"}
    assert "sources" in tabs(staff.get("/staff/en/config"))
    assert visitor.get("/staff/en/config").status_code == 401
    assert visitor.post("/staff/en/gradio_api/queue/join", json={"fn_index": 0, "data": []}).status_code == 401
    assert visitor.get("/staff/en/", follow_redirects=True).url.path == "/login"
    for app, status in (("/en", 404), ("/staff/en", 401)):
        assert visitor.post(f"{app}/gradio_api/upload", files={"files": ("a.txt", b"a")}).status_code == status
        assert visitor.post(f"{app}/parts/flag", json={"facts": ["a"], "note": ""}).status_code in (status, 405)


def test_no_file_of_the_knowledge_base_can_be_fetched(kb, visitor, staff, local, local_url):
    files = [kb.ledger.path, kb.folder / "users.json", kb.ledger.source("leaflet.pdf").original]
    for client, app in ((visitor, "/en"), (staff, "/staff/en"), (local, "/en")):
        assert {client.get(f"{app}/gradio_api/file={file}").status_code for file in files} <= {403, 404}
        assert client.get(f"{app}/gradio_api/file={local_url}/api/health").status_code == 404


def test_an_upload_is_out_of_a_visitors_reach(visitor, staff):
    (path,) = staff.post("/staff/en/gradio_api/upload", files={"files": ("notes.txt", b"private")}).json()
    assert visitor.get(f"/en/gradio_api/file={path}").status_code == 404


def test_a_login_names_the_reviewer_until_logging_out(visitor, kb):
    assert visitor.post("/login", data=LOGIN | {"password": "wrong"}).status_code == 401
    assert visitor.post("/login", data=LOGIN, follow_redirects=True).url.path == "/staff/en/"
    flag = {"facts": [next(iter(kb.facts())).id], "note": "check"}
    assert visitor.post("/staff/en/parts/flag", json=flag).status_code == 204
    assert kb.ledger.decisions()[-1].who == "ward-doctor"
    cookie = {"Cookie": f"kgqa_session={visitor.cookies['kgqa_session']}"}
    visitor.post("/logout")
    assert visitor.post("/staff/en/parts/flag", json=flag, headers=cookie).status_code == 401
    assert visitor.get("/api/health", auth=("ward-doctor", "wrong")).status_code == 401


def test_a_new_password_or_a_removal_ends_a_session(tmp_path):
    accounts = Accounts(tmp_path)
    accounts.add("药师", "first password")
    token = accounts.log_in("药师", "first password")
    assert accounts.user_of(token) == "药师"
    assert "first password" not in json.dumps(accounts.hashes())
    accounts.add("药师", "second password")
    assert accounts.user_of(token) is None
    accounts.remove("药师")
    assert accounts.log_in("药师", "second password") is None
    with pytest.raises(UsageError, match="at least 8"):
        accounts.add("药师", "short")


@pytest.mark.parametrize(
    "header", [{"Host": "clinic.example"}, {"X-Forwarded-For": "192.0.2.1"}, {"Origin": "https://clinic.example"}]
)
def test_loopback_trusts_no_proxy_and_no_other_site(local, header):
    assert local.get("/api/concepts", params={"q": "toe"}, headers=header).status_code == 403


def test_only_a_public_server_limits_the_rate(kb, running, client_of):
    for public, last in ((False, 200), (True, 429)):
        with running(kb, Policy(public=public, requests_per_minute=3)) as url, client_of(url) as client:
            assert [client.get("/api/health").status_code for _ in range(4)] == [200, 200, 200, last]


def test_behind_a_proxy_the_page_calls_its_public_address(visitor):
    forwarded = {"Host": "kg.example", "X-Forwarded-Proto": "https", "Origin": "https://kg.example"}
    assert visitor.get("/en/config", headers=forwarded).json()["root"] == "https://kg.example/en"


def test_records_can_be_made_public(kb, running, client_of):
    with running(kb, Policy(public=True, public_records=True)) as url, client_of(url) as client:
        assert shows_records(client.get("/api/concepts", params={"q": "toe"}))
        assert client.get("/staff/en/config").status_code == 401
