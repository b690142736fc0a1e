import csv
import re

import pytest

from builder.pipeline import build
from builder.sample.sample import FOLDER
from kgqa import KnowledgeBase
from kgqa.mine.mining import mine
from kgqa.mine.request import Request
from kgqa.prescriptions.herbs import standard_name

SAMPLE = FOLDER / "cases" / "synthetic-rhinitis.csv"
FIVE = "编号,处方\n1,黄芪 白术 防风\n2,黄芪 白术 甘草\n3,黄芪 甘草\n4,白术 甘草\n5,甘草 桔梗\n"
MIXED = """编号,诊次,性别,年龄,症状,证型,处方,疗效
A,1,男,35,喷嚏（重），鼻塞,肺气虚寒证,生甘草6g 海藻10g 黄芪30g,有效
A,2,男,35,喷嚏（轻），无鼻塞,,炙甘草9g 生甘草3g 黄芪10-20g,痊愈
B,1,女,60岁,喷嚏（重），产后腹痛,肺气虚寒,甘草二钱 黄芪五钱 =青岚草一钱,无效
C,1,女,60岁,产后腹痛，喷嚏（重）,肺气虚寒,黄芪五钱 甘草二钱 青岚草一钱,无效
=D,1,女,,腹痛,,玉屏风散,
E,1,,8个月,鼻塞,,海藻3g 黄连1x克,
"""


@pytest.fixture(scope="session")
def build_cases(tmp_path_factory):
    def make(table):
        folder = tmp_path_factory.mktemp("cases")
        if isinstance(table, str):
            (folder / "cases.csv").write_text(table, encoding="utf-8")
        assert not build(
            [folder / "cases.csv" if isinstance(table, str) else table], folder / "db", cases=True
        ).failures
        return KnowledgeBase(folder / "db")

    return make


@pytest.fixture(scope="session")
def rhinitis(build_cases):
    return build_cases(SAMPLE)


@pytest.fixture(scope="session")
def five(build_cases):
    return build_cases(FIVE)


@pytest.fixture(scope="session")
def mixed(build_cases):
    return build_cases(MIXED)


@pytest.fixture(scope="session")
def mined():
    return lambda kb, analysis="herbs", references=None, **fields: mine(
        kb, Request(analysis=analysis, **fields), references
    )


@pytest.fixture(scope="session")
def sheet():
    """The sample's rows, each with its herbs and doses, read without the project's parser."""
    rows = list(csv.DictReader(SAMPLE.read_text(encoding="utf-8").splitlines()[1:]))
    herbs = {}
    for row in rows:
        change = re.fullmatch("上方去(.+)，加(.+)", row["处方"])
        herbs = {name: dose for name, dose in herbs.items() if name != standard_name(change[1])} if change else {}
        for name, amount in re.findall(r"([^，、\d]+)(\d+)[^，、]+", change[2] if change else row["处方"]):
            herbs[standard_name(name)] = int(amount)
        row["herbs"] = herbs
    return rows
