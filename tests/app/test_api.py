"""The REST API and the page's own routes, over HTTP."""

import io
import os
import shutil
import subprocess

import pytest
from jsonschema import validate
from PIL import Image

from builder.read.formats import read
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from kgqa.facts import Evidence
from kgqa.schema import default_schema
from kgqa.ui.evidence import row_of


def documented(client, response, path, method="get"):
    """The reply, once it is seen to have the shape that OpenAPI promises."""
    assert response.status_code == 200, response.text
    description = client.get("/openapi.json").json()
    shape = description["paths"][path][method]["responses"]["200"]["content"]["application/json"]["schema"]
    validate(response.json(), shape | {"components": description["components"]})
    return response.json()


def test_an_answer_is_the_same_as_in_python_and_fully_documented(local, kb):
    question = "Which drugs treat gout?"
    answer = documented(local, local.post("/api/ask", json={"question": question}), "/api/ask", "post")
    assert answer == kb.ask(question).to_json()
    assert answer.keys() == local.get("/openapi.json").json()["components"]["schemas"]["Answer"]["properties"].keys()
    place = answer["items"][0]["facts"][0]["evidence"][0]
    assert kb.text(place["source"])[place["start"] : place["end"]] == place["quote"]


def test_only_the_history_sent_gives_a_follow_up_its_subject(local):
    asked = {"question": "Which drugs treat it?", "history": ["What are the symptoms of asthma?"]}
    assert [item["name"].lower() for item in local.post("/api/ask", json=asked).json()["items"]] == ["budesonide"]
    assert local.post("/api/ask", json={"question": asked["question"]}).json()["items"] == []


def test_a_name_leads_to_a_concept_its_facts_and_their_evidence(local):
    (concept,) = documented(local, local.get("/api/concepts", params={"q": "ALLOPUR"}), "/api/concepts")
    found = local.get(f"/api/concepts/{concept['id']}", params={"offset": 10})
    page = documented(local, found, "/api/concepts/{concept_id}")
    assert (page["total"], len(page["facts"])) == (12, 2)
    assert local.get(f"/api/concepts/{concept['id']}", params={"relation": "TREATS"}).json()["total"] == 0
    assert local.get(f"/api/concepts/{concept['id']}", params={"relation": "CURES"}).status_code == 400
    fact = documented(local, local.get(f"/api/evidence/{page['facts'][0]['id']}"), "/api/evidence/{fact_id}")
    assert fact["evidence"][0]["quote"].startswith("Allopurinol may bring")
    assert local.get("/api/evidence/unknown").status_code == 404


def test_a_pattern_leads_to_its_cases(local, visitor):
    wanted = {"analysis": "herbs", "cohort": {"diseases": ["gout"]}}
    found = documented(local, local.post("/api/mine", json=wanted), "/api/mine", "post")
    assert [(row["herb"], row["count"]) for row in found["rows"]] == [("黄芪", 1)]
    behind = documented(local, local.post("/api/mine/cases?row=0", json=wanted), "/api/mine/cases", "post")
    assert behind["total"] == len(behind["visits"]) == 1
    assert local.post("/api/mine/cases?row=1", json=wanted).status_code == 400
    assert visitor.post("/api/mine", json=wanted).status_code == 401


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("bash")), reason="needs curl and bash")
def test_the_manuals_requests(manual, local_url):
    script = manual("api.md", "sh")[0].replace("http://127.0.0.1:7860", local_url)
    printed = subprocess.check_output(["bash", "-ec", script], env=os.environ | {"no_proxy": "*"}, encoding="utf-8")
    assert all(part in printed for part in ('"answered"', '"Disease"', '"columns"', '"denominator"'))
    assert '"detail"' not in printed


def test_a_tables_row_is_shown_under_its_columns():
    text = "# Doses\n\n| Drug | Daily dose (mg) |\n|---|---|\n| Colchicine | 1 |\n| Allopurinol | 300 |\n"
    document = read(RawSource("doses.md", "doses.md", text.encode()), default_schema(), ReadOptions()).document
    start = document.text.index("300")
    cells = row_of(document, Evidence("doses.md", None, 6, start, start + 3, "300"))
    assert [(name, document.text[a:b]) for name, (a, b) in cells] == [
        ("Drug", "Allopurinol"),
        ("Daily dose (mg)", "300"),
    ]
    above = document.text.index("Colchicine")
    assert row_of(document, Evidence("doses.md", None, 5, above, start + 3, document.text[above : start + 3])) == []


def test_health_names_the_snapshot(local, kb):
    assert documented(local, local.get("/api/health"), "/api/health")["snapshot"] == kb.snapshot().name


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b'{"question": " "}', 422),
        (b'{"question": "\\ud800"}', 422),
        (b'{"question": "gout", "histroy": []}', 422),
        (b'{"question": "%s"}' % (b"a" * 1001), 422),
        (b'{"question": "%s"}' % (b"a" * 2_000_001), 413),
    ],
    ids=["broken", "blank", "half a character", "misspelt", "long", "huge"],
)
def test_a_bad_request_gets_a_short_refusal(local, body, status):
    response = local.post("/api/ask", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert len(response.content) < 300


def test_a_page_picture_is_highlighted_where_the_passage_is(local, kb):
    place = kb.ask("Which drugs treat migraine?").citations[0].evidence
    wanted = {"source": place.source, "number": place.page, "start": place.start, "end": place.end}
    picture = Image.open(io.BytesIO(local.get("/en/parts/page", params=wanted).content))
    # Yellow takes the blue out of a row. The text stands halfway down the page.
    rows = picture.resize((1, 100), Image.Resampling.BOX)
    yellow = [row for row in range(100) if rows.getpixel((0, row))[0] - rows.getpixel((0, row))[2] > 15]
    assert yellow
    assert set(yellow) <= {47, 48, 49, 50}
    assert local.get("/en/parts/page", params=wanted | {"number": 2}).status_code == 400
    assert local.get("/en/parts/page", params=wanted | {"source": "guide.md"}).status_code == 404


def test_silence_and_overlong_recordings_never_reach_the_speech_model(local):
    def send(seconds):
        headers = {"Content-Type": "application/octet-stream"}
        return local.post("/en/parts/transcribe", content=bytes(32_000 * seconds), headers=headers)

    assert send(1).json() == {"text": ""}
    assert "at most 30 seconds" in send(31).json()["detail"]
