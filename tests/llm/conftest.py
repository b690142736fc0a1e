import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kgqa.llm.endpoint import EndpointLlm


class Script:
    """An OpenAI-compatible server on the loopback interface.

    Each reply is a text, (text, finish reason), an HTTP status, a delay in seconds, or a function of the request that
    gives one of those. The last reply is repeated."""

    def __init__(self):
        self.replies, self.requests, self.keys, self.models = [], [], [], ["scripted"]

    def says(self, *replies):
        self.replies = list(replies)
        return self

    def next_reply(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        return reply(request) if callable(reply) else reply

    def llm(self, seconds=20, retries=2, cache=None):
        return EndpointLlm(self.address, "", seconds=seconds, retries=retries, cache=cache)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(200, json.dumps({"data": [{"id": name} for name in self.server.script.models]}))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.script.keys.append(self.headers["Authorization"])
        reply = self.server.script.next_reply(request)
        if isinstance(reply, float):
            return time.sleep(reply)
        if isinstance(reply, int):
            return self.reply(
                reply, json.dumps({"error": {"message": f"scripted, for {self.headers['Authorization']}"}})
            )
        text, ending = (reply, "stop") if isinstance(reply, str) else reply
        if not request["stream"]:
            choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": ending}
            return self.reply(200, json.dumps({"choices": [choice]}))
        chunks = [{"choices": [{"index": 0, "delta": {"content": text[at : at + 3]}}]} for at in range(0, len(text), 3)]
        events = "".join(f"data: {event}\n\n" for event in (*map(json.dumps, chunks), "[DONE]"))
        return self.reply(200, events, "text/event-stream")

    def reply(self, status, body, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Retry-After", "0.01")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    """A Script, which `KGQA_LLM` names."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        http.script = Script()
        http.script.address = f"http://127.0.0.1:{http.server_port}/v1#scripted"
        monkeypatch.setenv("KGQA_LLM", http.script.address)
        monkeypatch.setenv("KGQA_LLM_CACHE", str(tmp_path / "replies.sqlite"))
        threading.Thread(target=http.serve_forever, args=[0.01], daemon=True).start()
        yield http.script
        http.shutdown()


@pytest.fixture(scope="session")
def small_model():
    return "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="session")
def asthma_kb(make_kb):
    return make_kb(
        [
            ("asthma", "Disease", "HAS_SYMPTOM", "wheeze", "Symptom"),
            ("asthma", "Disease", "HAS_SYMPTOM", "cough", "Symptom"),
            ("gout", "Disease", "HAS_SYMPTOM", "joint pain", "Symptom"),
            ("salbutamol", "Drug", "TREATS", "asthma", "Disease"),
            ("budesonide", "Drug", "TREATS", "asthma", "Disease"),
            ("zafirlukast", "Drug", "TREATS", "asthma", "Disease", {"condition": "in adults"}),
            ("codeine", "Drug", "TREATS", "asthma", "Disease", {"negated": "true"}),
            ("colchicine", "Drug", "TREATS", "gout", "Disease"),
            ("salbutamol", "Drug", "HAS_DOSE", "2.5 mg", "Dose"),
            ("salbutamol", "Drug", "IS_A", "beta agonists", "DrugClass"),
            ("beta agonists", "DrugClass", "CONTRAINDICATED_IN", "pregnant women", "Population"),
            ("asthma", "Disease", "HAS_COMPLICATION", "pneumothorax", "Disease"),
            ("severe asthma", "Disease", "HAS_SYMPTOM", "cyanosis", "Symptom"),
            ("case 7", "CaseRecord", "HAS_VISIT", "case 7 visit 1", "Visit"),
            ("case 7 visit 1", "Visit", "HAS_SYMPTOM", "cough", "Symptom"),
        ]
    )
