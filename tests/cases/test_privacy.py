import json

import pytest

from builder.cases.privacy import Scrubber
from builder.extract.generative.extractor import GenerativeExtractor
from builder.extract.generative.settings import Settings
from kgqa.errors import InputError, KgqaError
from kgqa.schema import default_schema
from tests.llm.conftest import server  # noqa: F401

# Made-up placeholders, as on a sample form.
SECRETS = "张三丰", "李四光", "13800000000", "110101199001010000", "幸福路", "示例机械", "王小二", "ZY000123"
SHEET = """编号,姓名,联系电话,身份证号,家庭住址,工作单位,住院号,介绍,症状,处方,备注
1,张三丰,13800000000,110101199001010000,某市幸福路12号,示例机械有限公司,ZY000123,王小二,\
鼻塞，张三丰自述怕冷,黄芪30g 防风10g,电话138-0000-0000
2,李四光,,,,,,,喷嚏,辛夷6g 李四光自备,其子王小二陪同，家住某市幸福路12号
"""
STORY = (
    "患者张三丰，男，35岁，电话13800000000，家住某市幸福路12号，就职于示例机械有限公司。"
    "鼻塞，终日欠伸，无发热。处方：黄芪30g，防风10g。"
)


@pytest.mark.parametrize(
    ("text", "private", "kept"),
    [
        (STORY, "张三丰 13800000000 幸福路 示例机械", "男 35岁 鼻塞 黄芪30g"),
        (
            "李四 女 42岁 住址：甲市乙区丙路8弄5号 工作单位：甲市第三中学 手机 139-0000-0000 喷嚏频作",
            "李四 丙路 第三中学 0000",
            "喷嚏频作",
        ),
        (
            "姓名：欧阳示例 性别：女 年龄：28 联系人：王小二（丈夫） ０２１－５５５５００００",
            "欧阳 王小二 ５５５５",
            "女 28",
        ),
        ("赵六，8岁，由母亲孙七陪同，示例小学三年级学生，流涕。", "赵六 孙七 示例小学", "8岁 流涕"),
        (
            "周八因喷嚏来诊。患者周八，男，1985年3月2日出生，供职示例图书馆，微信sample_88。",
            "周八 1985 图书馆 sample",
            "喷嚏",
        ),
        ("吴九今日复诊，回访电话 1 3 8 0 0 0 0 0 0 0 0，邮箱a@example.com，鼻塞减轻。", "吴九 3 8 example", "鼻塞减轻"),
        (
            "John Doe, a 45-year-old man, lives at 12 Sample Street, phone (555) 010-0000, has sneezing.",
            "John Doe Sample 555",
            "sneezing",
        ),
        (
            "鼻鼽，男，30岁。周身乏力，黄痰，高热不退，其母黄疸，白术10g，马齿苋30g。",
            "",
            "鼻鼽 周身乏力 黄痰 高热 黄疸 白术10g 马齿苋30g",
        ),
    ],
    ids=range(8),
)
def test_personal_details_go_and_findings_stay(text, private, kept):
    scrubbed = Scrubber([text]).scrub(text)
    assert [word for word in private.split() if word in scrubbed and len(word) > 1] == []
    assert [word for word in kept.split() if word not in scrubbed] == []


def test_a_patient_may_share_a_name_with_herbs(read):
    cases = read("姓名,症状,处方\n白薇,白薇诉鼻塞,白薇10g\n石红,鼻痒,滑石红花\n")
    assert [cases.herbs(visit) for visit in (0, 1)] == ["白薇10g", "滑石 红花"]
    assert cases.text.count("白薇") == 1


def test_no_byte_of_the_knowledge_base_or_of_the_output_names_anyone(tmp_path, kgqa_command):
    folder, db = tmp_path / "records", tmp_path / "db"
    folder.mkdir()
    (folder / "sheet.csv").write_bytes(SHEET.encode("gb18030"))
    (folder / "cases.json").write_text(
        json.dumps([{"name": "张三丰", "王小二": "x", "symptoms": "鼻塞", "备注": STORY}])
    )
    (folder / "spilt.csv").write_text("姓名,症状\n张三丰,鼻塞,13800000000\n", encoding="utf-8")
    (folder / "broken.json").write_text('{"姓名": "张三丰", "电话": 13800000000', encoding="utf-8")
    built = kgqa_command("build", "--cases", folder, "--db", db)
    assert (built.returncode, built.stderr.count("error: ")) == (1, 2)
    printed = kgqa_command("cases", "--db", db).stdout
    assert [len(json.loads(line)["visits"][0]["herbs"]) for line in printed.splitlines()] == [0, 2, 1]
    stored = b"".join(path.read_bytes() for path in db.rglob("*") if path.is_file())
    stored += (built.stdout + built.stderr + printed).encode()
    assert "黄芪30g".encode() in stored
    assert [word for word in SECRETS if any(word.encode(e) in stored for e in ("utf-8", "gb18030", "utf-16-le"))] == []


def test_a_file_named_after_its_patient_is_refused_and_one_named_after_a_physician_is_not(read):
    with pytest.raises(InputError, match="named after a patient"):
        read("鼻塞。处方：黄芪30g，防风10g。", "张三丰.txt")
    assert len(read("医师,症状\n" + "张三丰,鼻塞\n" * 3, "张三丰医案.csv").visits) == 3


def test_an_llm_gets_no_personal_detail_and_adds_only_what_the_text_holds(read, server):  # noqa: F811
    findings = [("HAS_SYMPTOM", "欠伸"), ("HAS_SYMPTOM", "发热"), ("HAS_SYMPTOM", "清涕如水"), ("TREATS", "鼻塞")]
    server.says(json.dumps({"findings": [{"relation": relation, "name": name} for relation, name in findings]}))
    extractor = GenerativeExtractor(Settings(), default_schema(), server.llm())
    cases = read(STORY, "a.txt", extractor)
    sent = json.dumps(server.requests, ensure_ascii=False)
    assert "终日欠伸" in sent
    assert "HAS_TONGUE" in sent
    assert [word for word in SECRETS if word in sent] == []
    assert cases.names(0, "HAS_SYMPTOM") == ["鼻塞", "no 发热", "欠伸"]
    assert "1 findings that the LLM gave are not in the text, and were not stored" in cases.notes

    server.says(('{"findings": [{"relation": "HAS_SY', "length"))
    with pytest.raises(KgqaError, match="incomplete"):
        read(STORY, "a.txt", extractor)
