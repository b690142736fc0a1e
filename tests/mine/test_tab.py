import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from kgqa.mine.ui.showing import records_html, result_html
from kgqa.serve.gate import Policy
from kgqa.ui.access import Access
from tests.app.conftest import browser, gradio_cache, running  # noqa: F401

PATIENCE = 120_000


@pytest.fixture
def page(browser, running, rhinitis):  # noqa: F811
    with running(rhinitis, Policy()) as url:
        page = browser.new_page(locale="en")
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        yield page
        page.close()


def test_a_researcher_picks_a_cohort_opens_a_row_and_saves_the_table(page, rhinitis, mined):
    def shows(selector, text):
        expect(page.locator(selector)).to_contain_text(text, timeout=PATIENCE)

    page.locator('[role="tab"][data-tab-id="prescriptions"]').click()
    shows(".kg-mined", "314 prescriptions")
    page.get_by_label("Symptoms and signs (all of)").first.click()
    page.get_by_role("option", name="喷嚏:重").click()
    page.keyboard.press("Escape")
    page.locator("#kg-analyses").get_by_text("Herb pairs").click()
    shows(".kg-mined h2", "Herb pairs")
    shows(".kg-mined", "with 喷嚏 (severe): 223 excluded, 91 left")

    pair = mined(rhinitis, "pairs", cohort={"symptoms": ["喷嚏:重"]}).rows[1]
    page.locator('.kg-mined tr[data-row="1"]').click()
    shows(".kg-records header", f"1 to 20 of {pair['count']}")
    page.locator("[data-shut]").click()
    with page.expect_download() as download:
        page.locator('[data-save="xlsx"]').click()
    with download.value.path().open("rb") as file:
        assert [cell.value for cell in load_workbook(file).worksheets[0][3]][:2] == [
            "、".join(pair["herbs"]),
            pair["count"],
        ]


def test_a_records_text_stays_text(build_cases, mined):
    result = mined(build_cases('编号,症状,处方\n<textarea onx=1>,"鼻塞<script x=1>",黄芪\n'), "cases")
    for html in (result_html(result, Access()), records_html(result, 0, 0, Access())):
        assert "&lt;textarea" in html
        assert "<textarea" not in html
        assert "<script" not in html
