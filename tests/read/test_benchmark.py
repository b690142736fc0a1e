import json

from typer.testing import CliRunner

from eval.reading.commands import commands


def test_the_reading_benchmark_scores_ocr_and_times_the_peer(pdf, tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(pdf().text(60, 300, "Colchicine 0.5 mg twice a day.", size=14).data())
    timed, scored = (CliRunner().invoke(commands, [str(path), *more]) for more in ([], ["--ocr-page", "1"]))
    assert json.loads(timed.stdout)["pages"] == 1
    assert json.loads(scored.stdout)["numbers_f1"] == 1
