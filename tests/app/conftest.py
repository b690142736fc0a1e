"""A small knowledge base with every kind of source, served by real servers. Its texts are invented."""

import os
import re
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import uvicorn

from builder.publish.publishing import publish
from builder.read.formats import read
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from builder.ui.tabs import TABS
from kgqa import KnowledgeBase
from kgqa.claims import Claim
from kgqa.documents import Document
from kgqa.ledger.ledger import Ledger
from kgqa.serve.accounts import Accounts
from kgqa.serve.gate import Policy
from kgqa.serve.server import create_app, listen

MARKUP = "<img src=x onerror=window.broken=1>${window.broken=1}{{value}}"
EFFECTS = ["nausea", "rash", "headache", "dizziness", "vomiting", "fatigue", "insomnia", "fever", "cough", "tremor"]
EFFECTS += ["constipation", "dry mouth"]
GUIDE = f"""# Gout

## Treatment

Flares settle in days. Colchicine relieves gout in adults {MARKUP}. Rest the joint.

Do not offer aspirin for gout.

Allopurinol may bring {", ".join(EFFECTS)}.

# Asthma

Asthma brings wheezing. Budesonide controls asthma.
"""
LEAFLET = "Sumatriptan relieves migraine within two hours in most of the adults who take it."
PDF = f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length {len(LEAFLET) + 31}>> stream
BT /F 12 Tf 72 400 Td ({LEAFLET}) Tj ET
endstream endobj
5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> endobj
trailer <</Root 1 0 R>>
%%EOF""".encode()
# "What are the symptoms of asthma?", synthesised with Piper's public-domain LJSpeech voice.
SPEECH = Path(__file__).with_name("question.wav")
CASE = "gout; midnight toe cramps; 黄芪"


def claim(document, passage, head, head_type, relation, tail, tail_type, **details):
    start = document.text.index(passage)
    spans = [(at, at + len(name)) if (at := document.text.find(name, start)) >= 0 else None for name in (head, tail)]
    places = {"head_span": spans[0], "tail_span": spans[1]}
    return Claim(head, head_type, relation, tail, tail_type, start, start + len(passage), "test", **places, **details)


def fill(ledger):
    def document_of(name, data):
        source = RawSource(str(ledger.folder.parent / name), name, data)
        return read(source, ledger.schema(), ReadOptions(ocr=False)).document

    guide = document_of("guide.md", GUIDE.encode())
    relieves, brings = f"Colchicine relieves gout in adults {MARKUP}.", f"Allopurinol may bring {', '.join(EFFECTS)}."
    claims = [
        claim(guide, relieves, "Colchicine", "Drug", "TREATS", "gout", "Disease", qualifiers={"condition": MARKUP}),
        claim(guide, "Do not offer aspirin for gout.", "aspirin", "Drug", "TREATS", "gout", "Disease", negated=True),
        claim(guide, "Asthma brings wheezing.", "Asthma", "Disease", "HAS_SYMPTOM", "wheezing", "Symptom"),
        claim(guide, "Budesonide controls asthma.", "Budesonide", "Drug", "TREATS", "asthma", "Disease"),
        *(claim(guide, brings, "Allopurinol", "Drug", "HAS_ADVERSE_EFFECT", effect, "Symptom") for effect in EFFECTS),
    ]
    ledger.store(guide, claims, "1")
    leaflet = document_of("leaflet.pdf", PDF)
    ledger.store(
        leaflet, [claim(leaflet, LEAFLET, "Sumatriptan", "Drug", "TREATS", "migraine", "Disease")], "1", pdf=PDF
    )
    cases = Document(str(ledger.folder.parent / "ward.txt"), CASE, "cases")
    rows = [
        ("ward#1", "CaseRecord", "HAS_VISIT", "ward#1.1", "Visit"),
        ("ward#1.1", "Visit", "DIAGNOSED_WITH", "gout", "Disease"),
        ("ward#1.1", "Visit", "HAS_SYMPTOM", "midnight toe cramps", "Symptom"),
        ("ward#1.1", "Visit", "PRESCRIBED", "ward#1.1p", "Prescription"),
        ("ward#1.1p", "Prescription", "CONTAINS", "黄芪", "Herb"),
    ]
    ledger.store(cases, [claim(cases, CASE, *row, qualifiers={"kind": "case"}) for row in rows], "1")


@pytest.fixture(scope="package")
def kb(tmp_path_factory):
    ledger = Ledger(tmp_path_factory.mktemp("app") / "db", create=True)
    fill(ledger)
    publish(ledger)
    Accounts(ledger.folder).add("ward-doctor", "a long password")
    return KnowledgeBase(ledger.folder)


@pytest.fixture(scope="session")
def manual():
    """The code blocks of one language in a page of docs/."""

    def blocks(page, language):
        text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
        return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)

    return blocks


@pytest.fixture(scope="package")
def gradio_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gradio")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADIO_TEMP_DIR", str(folder))
        yield folder


@pytest.fixture(scope="package")
def running(gradio_cache):
    @contextmanager
    def run(kb, policy):
        with listen("127.0.0.1", 0) as listener:
            app = create_app(kb, TABS, policy)
            server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=1))
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                thread.join()

    return run


@pytest.fixture(scope="package")
def local_url(kb, running):
    with running(kb, Policy()) as url:
        yield url


@pytest.fixture(scope="package")
def public_url(kb, running):
    with running(kb, Policy(public=True, requests_per_minute=10_000)) as url:
        yield url


@pytest.fixture(scope="package")
def client_of():
    # Without TLS there is nothing to verify, and loading the certificates is most of a client's cost.
    return lambda url, **options: httpx.Client(base_url=url, timeout=120, trust_env=False, verify=False, **options)


@pytest.fixture
def local(client_of, local_url):
    with client_of(local_url) as client:
        yield client


@pytest.fixture
def visitor(client_of, public_url):
    with client_of(public_url) as client:
        yield client


@pytest.fixture
def staff(client_of, public_url):
    with client_of(public_url, auth=("ward-doctor", "a long password")) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("KGQA_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("no Chromium; put `chromium` on PATH or set KGQA_CHROMIUM")
    from playwright.sync_api import sync_playwright

    microphone = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    microphone.append(f"--use-file-for-fake-audio-capture={SPEECH}%noloop")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic", *microphone]
        )
        yield browser
        browser.close()
