"""The app in Chromium. Loading a page is the slow part, so the desktop tests share one."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from kgqa.ui import parts
from kgqa.ui.voice import LISTENER

TABS = ["Chat", "Explore", "Prescriptions", "Sources", "Review", "Terms", "Cypher"]
expect.set_options(timeout=120_000)


@contextmanager
def opened(browser, url, **options):
    context = browser.new_context(reduced_motion="reduce", **options)
    context.set_default_timeout(120_000)
    page, requests, problems = context.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and problems.append(message.text))
    page.goto(url)
    expect(page.locator(".kg-examples button").first).to_be_visible()
    yield page
    assert not page.evaluate("window.broken"), "a document's text ran as a script"
    context.close()
    assert not problems
    assert [address for address in requests if not address.startswith((f"{url}/", "data:", "blob:"))] == []


@pytest.fixture(scope="module")
def page(browser, local_url):
    with opened(browser, local_url, viewport={"width": 1280, "height": 800}) as page:
        yield page


def tab(page, identity):
    page.locator(f'[role="tab"][data-tab-id="{identity}"]').click()


def ask(page, question):
    tab(page, "chat")
    asked = page.locator(".kg-turn").count()
    page.fill("#kg-question textarea", question)
    page.press("#kg-question textarea", "Enter")
    reply = page.locator(".kg-turn").nth(asked).locator(".kg-reply")
    expect(reply).to_be_visible()
    return reply


def test_a_question_is_answered_and_its_evidence_opens(page):
    reply = ask(page, "Which drugs treat gout?")
    expect(reply.locator(".kg-item").first).to_contain_text("colchicine", ignore_case=True)
    expect(reply.locator(".kg-pane mark.head")).to_have_text("Colchicine")
    expect(reply.locator(".kg-pane .quote")).to_contain_text("<img src=x onerror=window.broken=1>${window.broken=1}")
    expect(reply.locator(".kg-pane")).to_contain_text("Flares settle in days.")
    reply.locator('.kg-cite[data-cite="2"]').first.click()
    expect(reply.locator(".kg-pane .quote")).to_have_text("Do not offer aspirin for gout.")
    expect(reply.locator(".kg-pane")).to_contain_text("Denied by the source")
    expect(reply.locator(".kg-pane figcaption")).to_contain_text("guide.md · line 7")
    reply.get_by_text("Cypher", exact=True).click()
    expect(reply.locator(".kg-cypher")).to_contain_text("MATCH")
    expect(page.get_by_text("not medical advice")).to_have_count(1)


def test_an_answer_is_exported_and_flagged(page, kb):
    reply = ask(page, "Which drugs treat asthma?")
    with page.expect_download() as download:
        reply.get_by_role("link", name="Export").click()
    exported = download.value.path().read_text(encoding="utf-8")
    assert "Budesonide controls asthma." in exported
    assert "guide.md" in exported
    reply.get_by_text("Flag", exact=True).click()
    reply.get_by_label("Note").fill("outdated")
    reply.get_by_role("button", name="Send to review").click()
    expect(reply).to_contain_text("Flagged")
    flag = kb.ledger.decisions()[-1]
    cited = kb.ask("Which drugs treat asthma?").citations[0].evidence.claim
    assert (flag.action, flag.target, flag.payload) == ("flag", cited, {"note": "outdated"})


def test_a_long_answer_leads_to_the_rest(page):
    reply = ask(page, "What are the side effects of allopurinol?")
    expect(reply.locator(".kg-item")).to_have_count(10)
    ask(page, "Which drugs treat asthma?")
    reply.get_by_role("button", name="Show all").click()
    expect(page.locator(".kg-turn").last.locator(".kg-item")).to_have_count(12)


def test_a_citation_of_a_pdf_shows_its_page(page):
    picture = ask(page, "Which drugs treat migraine?").locator(".kg-page img")
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalHeight", 1400)


def test_worded_sentences_arrive_above_the_answer(page, monkeypatch):
    monkeypatch.setattr(parts, "worded", lambda answer, schema: iter(["One <b>. ", "Two."]))
    reply = ask(page, "What are the symptoms of asthma?")
    expect(reply.locator(".kg-worded")).to_have_text("One <b>. Two.")
    expect(reply.locator(".kg-item")).to_contain_text("wheez")


def test_speech_goes_into_the_box_unsent(page, monkeypatch):
    monkeypatch.setenv("KGQA_WHISPER", "openai/whisper-tiny")
    asked = page.locator(".kg-turn").count()
    tab(page, "chat")
    page.click("[data-microphone]")
    expect(page.locator("[data-microphone]")).to_have_attribute("data-state", "recording")
    page.wait_for_timeout(3500)
    page.click("[data-microphone]")
    expect(page.locator("#kg-question textarea")).to_have_value(re.compile("symptoms of asthma", re.I))
    assert page.locator(".kg-turn").count() == asked
    LISTENER.stop()


def test_a_question_that_fails_does_not_hold_up_the_next(page):
    tab(page, "chat")
    page.route("**/parts/ask", lambda route: route.abort(), times=1)
    page.fill("#kg-question textarea", "Which drugs treat gout?")
    page.get_by_role("button", name="Ask", exact=True).click()
    expect(page.locator(".kg-turn").last).to_contain_text("The question was not answered.")
    expect(ask(page, "Which drugs treat asthma?")).to_contain_text("budesonide", ignore_case=True)


def test_a_concept_is_found_expanded_and_traced_to_its_source(page):
    tab(page, "explore")
    card = page.locator(".kg-concept:visible")
    expect(card.locator("h2")).to_contain_text("gout")
    page.get_by_label("Search a concept").fill("wheez")
    expect(page.locator("[data-concept]")).to_have_count(1)
    page.locator("[data-concept]").click()
    expect(card.locator(".node")).to_have_count(2)
    card.locator(".node:not(.root)").click()
    expect(card.locator(".node")).to_have_count(3)
    card.locator('.link[aria-label*="treats"] circle').click()
    expect(card.locator(".kg-pane .quote")).to_have_text("Budesonide controls asthma.")


def test_the_console_draws_a_path_and_refuses_a_write(page):
    tab(page, "cypher")
    box, card = page.locator("#kg-query textarea"), page.locator(".kg-concept:visible")
    expect(box).not_to_be_empty()
    box.fill('MATCH k=(s:Disease{name:"Asthma"})-[p]-(o) RETURN k')
    box.press("Shift+Enter")
    expect(card.locator(".node")).to_have_count(3)
    box.fill("MATCH (n) DETACH DELETE n")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".kg-notice.warning:visible")).to_be_visible()
    expect(card).to_have_count(0)


def test_uploaded_cases_leave_no_raw_copy_and_can_be_removed(page, kb, gradio_cache):
    table = "编号,姓名,电话,症状,处方\n1,某某甲,13900001111,鼻塞,防风10g 白术12g\n".encode()
    tab(page, "sources")
    upload = {"name": "门诊.csv", "mimeType": "text/csv", "buffer": table}
    page.set_input_files("#kg-records input[type=file]", upload)
    expect(page.locator("#kg-outcome")).to_contain_text("1 added")
    assert "防风" in kb.text("门诊.csv")
    page.set_input_files("#kg-records input[type=file]", upload)
    expect(page.locator("#kg-outcome")).to_contain_text("has this name already")
    files = [path for folder in (kb.folder, gradio_cache) for path in folder.rglob("*") if path.is_file()]
    # Reading the ledger's own files here would drop this process's locks on them.
    assert not [path for path in files if not path.name.startswith("ledger.") and b"13900001111" in path.read_bytes()]
    assert "13900001111" not in kb.text("门诊.csv")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove 门诊.csv").click()
    expect(page.locator("#kg-outcome")).to_contain_text("Removed 门诊.csv")
    expect(page.locator(".kg-held")).to_have_count(3)


def test_a_search_hit_is_marked_as_such(page):
    expect(ask(page, "What are the symptoms of gout?").locator(".kg-pane")).to_contain_text("It is not a checked fact")


def test_a_visitor_on_a_phone_has_chinese_and_their_own_follow_ups(page, browser, public_url):
    ask(page, "What are the symptoms of asthma?")
    expect(page.get_by_role("tab")).to_have_text(TABS)
    with opened(browser, public_url, viewport={"width": 390, "height": 780}, locale="zh-CN", has_touch=True) as phone:
        expect(phone.get_by_role("tab", name="问答")).to_be_visible()
        expect(phone.get_by_role("tab", name="来源")).to_have_count(0)
        ask(phone, "痛风有什么症状？")
        reply = ask(phone, "用什么药？")
        expect(reply.locator(".kg-item").first).to_contain_text("秋水仙碱")
        expect(reply.locator(".kg-pane")).to_be_hidden()
        reply.locator(".kg-cite").first.tap()
        expect(reply.locator(".kg-pane mark.head")).to_be_in_viewport()
        assert phone.evaluate("document.documentElement.scrollWidth") == 390
    expect(ask(page, "Which drugs treat it?").locator(".kg-item")).to_contain_text("budesonide", ignore_case=True)
