"""`kgqa serve` in a process of its own, and a Space from staging to its first answer."""

import json
import os
import re
import shlex
import subprocess
import sys
import threading
from base64 import b64decode
from contextlib import contextmanager
from html import unescape
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml

import app
from builder.ui.space import stage
from eval.serving.load import measure
from kgqa.errors import KgqaError, UsageError
from kgqa.serve.server import listen, serve


def test_a_real_server_answers_many_users_rightly(kb):
    figures = measure(kb.folder, users=4, seconds=1, builds=1)
    assert figures["right"] >= 4
    assert figures["not_right"] == figures["errors"] == 0
    assert [build["answered_from"] for build in figures["builds"]] == [True]
    assert not figures["torch_loaded"]


def test_a_port_in_use_is_named(kb):
    with listen("127.0.0.1", 0) as taken, pytest.raises(KgqaError, match="try another --port"):
        serve(kb, port=taken.getsockname()[1])


def test_case_records_are_not_staged_unasked(kb, tmp_path):
    with pytest.raises(UsageError, match=r"ward\.txt"):
        stage(kb.folder, tmp_path / "space", public_records=False)
    assert not (tmp_path / "space").exists()


class Hub(BaseHTTPRequestHandler):
    """Stands in for Hugging Face, as huggingface_hub calls it. It holds one file of an earlier upload."""

    def do_GET(self):
        self.reply([{"type": "file", "path": "knowledge-base/originals/old.pdf", "size": 1, "oid": "0"}])

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        action = self.path.removesuffix("/main").rpartition("/")[2]
        self.server.received[action] = sent = [json.loads(line) for line in body.splitlines()]
        address = f"http://127.0.0.1:{self.server.server_port}/spaces/me/clinic"
        files = [file | {"uploadMode": "regular", "shouldIgnore": False} for file in sent[0].get("files", ())]
        replies = {"create": {"url": address}, "preupload": {"files": files}}
        replies["commit"] = {"commitUrl": f"{address}/commit/0", "commitOid": "0"}
        self.reply(replies.get(action, {}))

    def reply(self, value):
        body = json.dumps(value).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.received = {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def started(client_of, arguments, folder, **settings):
    """A client of `python ARGUMENTS`, which is run in `folder`."""
    options = {
        "cwd": folder,
        "env": os.environ | settings | {"KGQA_PORT": "0"},
        "stderr": subprocess.PIPE,
        "text": True,
    }
    with subprocess.Popen([sys.executable, *arguments], **options) as server:
        try:
            address = next(found[0] for line in server.stderr if (found := re.search(r"http://127[.\d]+:\d+", line)))
            with client_of(address) as client:
                yield client
        finally:
            server.terminate()


def test_an_uploaded_space_is_private_and_serves_read_only_from_its_own_files(
    kb, tmp_path, hub, kgqa_command, client_of
):
    at_hub = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_TOKEN": "hf_test", "HF_HUB_DISABLE_XET": "1"}
    done = kgqa_command("space", "me/clinic", "--db", kb.folder, "--public-records", env=os.environ | at_hub)
    assert done.stdout.strip().endswith("/spaces/me/clinic"), done.stderr
    assert hub.received["create"][0]["visibility"] == "private"
    changes = {(change["key"], change["value"].get("path")): change["value"] for change in hub.received["commit"]}
    assert ("deletedFile", "knowledge-base/originals/old.pdf") in changes
    for path, file in ((tmp_path / path, file) for (kind, path), file in changes.items() if kind == "file"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b64decode(file["content"]))
    settings = next(yaml.safe_load_all((tmp_path / "README.md").read_text(encoding="utf-8")))
    assert f"gradio[mcp]=={settings['sdk_version']}" in (tmp_path / "requirements.txt").read_text().split()
    assert not list(tmp_path.rglob("users.json"))
    with started(client_of, [settings["app_file"]], tmp_path, SPACE_ID="me/clinic", KGQA_HOST="127.0.0.1") as space:
        assert "Budesonide controls" in space.post("/api/ask", json={"question": "Which drugs treat asthma?"}).text
        assert space.get("/staff/en/config").status_code == 401


def test_a_new_knowledge_base_takes_a_login_as_in_the_manual(tmp_path, manual, kgqa_command, client_of):
    add_user, start = (shlex.split(line, comments=True)[1:] for line in manual("deployment.md", "sh")[0].splitlines())
    with started(client_of, [app.__file__, *start, "--new"], tmp_path) as client:
        assert client.post("/api/ask", json={"question": "What treats gout?"}).json()["status"] != "answered"
        assert kgqa_command(*add_user, input="a long password\n", cwd=tmp_path).returncode == 0
        assert client.post("/api/mine", json={}).status_code == 401
        assert "Add sources" in client.get("/staff/en/parts/welcome", auth=(add_user[1], "a long password")).text


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's data folder by XDG_DATA_HOME")
def test_the_first_start_builds_the_sample_and_says_so(tmp_path, client_of):
    with started(client_of, [app.__file__], tmp_path, XDG_DATA_HOME=str(tmp_path)) as client:
        assert "Sample: model-written" in client.get("/", follow_redirects=True).text
        for language in ("en", "zh"):
            examples = re.findall(r'data-ask="(.*?)"', client.get(f"/{language}/parts/welcome").text)
            answers = [client.post("/api/ask", json={"question": unescape(example)}).json() for example in examples]
            assert [answer["status"] for answer in answers] == ["answered"] * 6
