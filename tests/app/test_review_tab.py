import getpass
import time

import pytest
from playwright.sync_api import expect

from builder.publish.publishing import publish
from kgqa import KnowledgeBase
from kgqa.claims import Claim
from kgqa.documents import Document
from kgqa.ledger.ledger import Ledger
from kgqa.serve.gate import Policy

ROWS = [
    ("aspirin", "CONTRAINDICATED_IN", "Avoid aspirin in gout.", 0.6),
    ("warfarin", "TREATS", "Patients with gout may be on warfarin.", 0.5),
    ("colchicin", "TREATS", "Give colchicine or naproxen for gout.", 0.4),
    ("prednisone", "TREATS", "In gout, prednisone works too.", 0.3),
    ("ibuprofen", "TREATS", "So does ibuprofen.", 0.2),
]


@pytest.fixture
def doubtful_kb(tmp_path):
    text = "\n".join(row[2] for row in ROWS)
    claims = [
        Claim(drug, "Drug", relation, "gout", "Disease", start, start + len(quote), "model", score, status="review")
        for drug, relation, quote, score in ROWS
        for start in [text.index(quote)]
    ]
    ledger = Ledger(tmp_path / "db", create=True)
    ledger.store(Document(str(tmp_path / "gout.txt"), text), claims, "1")
    publish(ledger)
    return KnowledgeBase(ledger.folder)


def test_a_reviewer_works_by_keyboard_and_in_bulk(doubtful_kb, running, browser):
    with running(doubtful_kb, Policy()) as url, browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(url)
        page.locator('[role="tab"][data-tab-id="review"]').click()

        def showing(words):
            expect(page.locator("#kg-entry .quote")).to_contain_text(words, timeout=120_000)

        showing("Avoid aspirin")
        page.keyboard.press("r")
        showing("on warfarin")
        page.keyboard.press("u")
        showing("Avoid aspirin")
        page.keyboard.press("a")
        showing("on warfarin")
        page.keyboard.press("r")
        showing("Give colchicine")

        page.get_by_text("Edit, or add a fact").click()
        page.locator("#kg-head").get_by_role("textbox").fill("naproxen")
        page.get_by_role("button", name="Add as a new fact").click()
        expect(page.locator("#kg-head").get_by_role("textbox")).to_have_value("colchicin", timeout=120_000)
        page.locator("#kg-head").get_by_role("textbox").fill("colchicine")
        page.get_by_role("button", name="Save the edit and accept").click()
        showing("prednisone works")

        page.get_by_text("Decide several at once").click()
        page.get_by_text("The next entries").click()
        page.get_by_role("button", name="Accept the chosen").click()
        expect(page.locator("#kg-entry")).to_contain_text("Nothing awaits review", timeout=120_000)

        wanted = {"aspirin", "naproxen", "colchicine", "prednisone", "ibuprofen"}
        deadline = time.monotonic() + 120
        while (found := {fact.head.name for fact in doubtful_kb.facts()}) != wanted and time.monotonic() < deadline:
            page.wait_for_timeout(200)
    assert found == wanted
    assert {decision.who for decision in doubtful_kb.ledger.history()} == {getpass.getuser()}
