import time

from hypothesis import given
from hypothesis import strategies as st

PIECES = [
    *("痛风", "别嘌醇", "桂枝汤", "黄芪", "gout", "aspirin", "nausea", "䗪", "𧏾", "10mg", "（Ⅱb，C）", "①", "（2）"),
    *("禁用于", "推荐", "不良反应", "包括", "治法：", "主之", "患者", "联合"),
    *("side effects include ", " plus ", "offer "),
    *"，。：；、（）() \n",
    *(": ", ". ", "\n\n", "\n# ", "\n- ", " | ", "\n|---|---|\n"),
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=40).map("".join))
def test_every_claim_points_into_its_document(read, text):
    document, claims = read("# 痛风\n\n" + text)
    for claim in claims:
        assert 0 <= claim.start < claim.end <= len(document.text)
        for span in filter(None, (claim.head_span, claim.tail_span)):
            assert 0 <= span[0] < span[1] <= len(document.text)


@given(
    st.integers(1, 999), st.sampled_from(["", ".5", ".125"]), st.sampled_from(["mg", " mg", "μg", " mg/kg", "mg/m²"])
)
def test_a_dose_is_kept_as_written(read, whole, fraction, unit):
    claims = read(f"顺铂每次{whole}{fraction}{unit}，每日1次。")[1]
    assert [(claim.tail, claim.qualifiers["amount"]) for claim in claims] == [
        (f"{whole}{fraction}{unit}", f"{whole}{fraction}")
    ]


def test_a_fact_at_the_end_of_a_long_run_of_commas_is_found_once(read):
    document, claims = read("䗪虫𧏾天气晴朗，" * 400 + "司来吉兰禁用于严重肝功能不全患者。")
    (claim,) = claims
    assert document.text[slice(*claim.head_span)] == "司来吉兰"
    assert document.text[claim.start : claim.end].endswith("严重肝功能不全患者。")


def test_ten_times_the_text_costs_about_ten_times_as_much(read):
    def cost(repeats):
        started = time.process_time()
        read("# 痛风\n\n" + "对于肾功能不全的患者，可选用别嘌醇、非布司他（如有禁忌，" * repeats)
        return time.process_time() - started

    cost(5)
    assert cost(600) < 30 * cost(60)
