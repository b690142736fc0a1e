"""A small model-written graph. It is made for these tests and is no medical advice."""

import pytest

TYPES = {
    "Disease": "asthma; gout; hypertension; gastric ulcer; diabetes; pneumonia; stroke; common cold; ALL; lung cancer; "
    "non-small cell lung cancer; narrow-angle glaucoma; severe renal impairment; Parkinson's disease; heart failure; "
    "kidney stones; COPD; dementia; 鼻鼽; multiple sclerosis; mitral stenosis; MS",
    "Symptom": "wheezing; cough; fever; rash; chest pain; nausea; insomnia; tremor; constipation; drop attack; "
    "fatigue; orthostatic hypotension",
    "DrugClass": "beta blockers; antibiotics; anticholinergics; analgesics",
    "Regimen": "cisplatin plus pemetrexed",
    "Procedure": "lobectomy",
    "Examination": "spirometry; chest X-ray; liver function; 5'-nucleotidase",
    "Population": "pregnant women; children; older adults",
    "Food": "seafood; cherries",
    "Factor": "smoking",
    "Gene": "EGFR",
    "Anatomy": "brain; lung",
    "Department": "rheumatology",
    "Formula": "肾气丸; 玉屏风散",
    "Herb": "制附子; 附子; 黄芪; 白术",
    "Syndrome": "肾阳虚证; 肺气虚寒证",
    "Tongue": "舌淡",
    "Pulse": "脉沉",
    "Warning": "Do not stop abruptly; May harm the fetus of a pregnant woman",
    "Dose": "500 mg; 2 g; 250 mg",
}
FACTS = """
asthma | HAS_SYMPTOM | wheezing
asthma | HAS_SYMPTOM | cough
asthma | HAS_SYMPTOM | rash | negated=true
pneumonia | HAS_SYMPTOM | cough
pneumonia | HAS_SYMPTOM | fever
pneumonia | HAS_SYMPTOM | chest pain
common cold | HAS_SYMPTOM | cough
common cold | HAS_SYMPTOM | fever
lung cancer | HAS_SYMPTOM | chest pain
Parkinson's disease | HAS_SYMPTOM | tremor
Parkinson's disease | HAS_SYMPTOM | constipation
stroke | HAS_SYMPTOM | drop attack
salbutamol | TREATS | asthma
propranolol | IS_A | beta blockers
beta blockers | CONTRAINDICATED_IN | asthma
beta blockers | HAS_ADVERSE_EFFECT | fatigue
propranolol | TREATS | hypertension
metoprolol | TREATS | heart failure
captopril | TREATS | hypertension | grade=grade B
amlodipine | TREATS | hypertension | grade=grade A
hydrochlorothiazide | TREATS | hypertension
nitroprusside | TREATS | stroke | condition=hemorrhagic stroke
hydrochlorothiazide | CONTRAINDICATED_IN | gout
captopril | CONTRAINDICATED_IN | pregnant women
captopril | HAS_ADVERSE_EFFECT | cough
colchicine | TREATS | gout
ibuprofen | TREATS | gout
allopurinol | PREVENTS | gout
ibuprofen | CONTRAINDICATED_IN | gastric ulcer
ibuprofen | INTERACTS_WITH | warfarin
ibuprofen | EXACERBATES | heart failure
ibuprofen | HAS_ADVERSE_EFFECT | nausea
omeprazole | TREATS | gastric ulcer
aspirin | CONTRAINDICATED_IN | gastric ulcer
aspirin | CONTRAINDICATED_IN | children
aspirin | TREATS | fever
acetaminophen | TREATS | fever
metformin | TREATS | diabetes
metformin | CONTRAINDICATED_IN | severe renal impairment
metformin | HAS_DOSE | 500 mg | role=start | population=adults | frequency=twice daily
metformin | HAS_DOSE | 2 g | role=maximum | population=adults | basis=day
amoxicillin | HAS_DOSE | 500 mg | population=adults
amoxicillin | HAS_DOSE | 250 mg | condition=children aged 1 to 4 years
amoxicillin | TREATS | pneumonia
azithromycin | TREATS | pneumonia
antibiotics | TREATS | common cold | negated=true
hypertension | CAUSES | stroke
smoking | RISK_FACTOR_FOR | lung cancer
vincristine | TREATS | ALL
seafood | CONTRAINDICATED_IN | gout
cherries | RECOMMENDED_FOR | gout
gout | HAS_COMPLICATION | kidney stones
gout | SEEN_IN | rheumatology
asthma | DIAGNOSED_BY | spirometry
pneumonia | DIAGNOSED_BY | chest X-ray
gout | DIAGNOSED_BY | 5'-nucleotidase
asthma | DIFFERENTIAL_OF | COPD
non-small cell lung cancer | IS_A | lung cancer
lung cancer | SPREADS_TO | brain
lung cancer | LOCATED_IN | lung
osimertinib | HAS_WARNING | May harm the fetus of a pregnant woman
osimertinib | TARGETS | EGFR
osimertinib | TREATS | non-small cell lung cancer | condition=stage IV, EGFR mutation
alectinib | TREATS | non-small cell lung cancer | condition=stage IV, ALK rearrangement
alectinib | TREATS | lung cancer
erlotinib | TREATS | lung cancer | condition=advanced NSCLC
lobectomy | TREATS | non-small cell lung cancer | condition=stage I
cisplatin plus pemetrexed | TREATS | non-small cell lung cancer | condition=stage IV | line=second-line
cisplatin plus pemetrexed | CONTAINS | cisplatin
cisplatin plus pemetrexed | CONTAINS | pemetrexed
cisplatin | CONTRAINDICATED_IN | severe renal impairment
levodopa | TREATS | Parkinson's disease
amantadine | TREATS | Parkinson's disease
trihexyphenidyl | TREATS | Parkinson's disease
trihexyphenidyl | IS_A | anticholinergics
amantadine | COMBINES_WITH | trihexyphenidyl
amantadine | COMBINES_WITH | levodopa
amantadine | HAS_ADVERSE_EFFECT | insomnia
amantadine | CONTRAINDICATED_IN | heart failure | strength=with caution
amantadine | EXACERBATES | orthostatic hypotension
levodopa | EXACERBATES | orthostatic hypotension
levodopa | HAS_ADVERSE_EFFECT | nausea
levodopa | CONTRAINDICATED_IN | narrow-angle glaucoma
levodopa | HAS_WARNING | Do not stop abruptly
tolcapone | MONITORED_BY | liver function
Parkinson's disease | COMMON_IN | older adults
Parkinson's disease | HAS_COMPLICATION | dementia
rivastigmine | TREATS | dementia
肾气丸 | CONTAINS | 制附子
肾气丸 | TREATS | 肾阳虚证
附子 | CONTRAINDICATED_IN | pregnant women
玉屏风散 | CONTAINS | 黄芪 | amount=20 | unit=g
玉屏风散 | CONTAINS | 白术
玉屏风散 | TREATS | 肺气虚寒证
鼻鼽 | HAS_SYNDROME | 肺气虚寒证
肾阳虚证 | HAS_TONGUE | 舌淡
肾阳虚证 | HAS_PULSE | 脉沉
"""


def rows_of(facts):
    types = {name: node_type for node_type, names in TYPES.items() for name in names.split("; ")}
    for line in facts.strip().splitlines():
        head, relation, tail, *qualifiers = line.strip().split(" | ")
        columns = dict(qualifier.split("=") for qualifier in qualifiers)
        yield head, types.get(head, "Drug"), relation, tail, types.get(tail, "Drug"), columns


@pytest.fixture(scope="session")
def kb(make_kb):
    return make_kb(list(rows_of(FACTS)))


@pytest.fixture(scope="session")
def ask(kb):
    """The last answer of a conversation whose questions are joined by " > "."""

    def answer(conversation):
        *history, question = conversation.split(" > ")
        return kb.ask(question, history)

    return answer


@pytest.fixture(scope="session")
def names():
    """As the graph has them, whatever the language of the question."""
    return lambda items: {item.concept.name for item in items}


@pytest.fixture
def build_tables(tmp_path, write_triples):
    """A KnowledgeBase of several tables, given as {file name: facts}."""
    from builder.pipeline import build
    from kgqa import KnowledgeBase

    def make(tables):
        for name, facts in tables.items():
            assert not build([write_triples(tmp_path / name, list(rows_of(facts)))], tmp_path / "db").failures
        return KnowledgeBase(tmp_path / "db")

    return make
