from eval.speed import features


def test_every_graph_and_case_feature_is_timed(tmp_path, monkeypatch):
    monkeypatch.setattr(features, "TRIPLES", 320)
    monkeypatch.setattr(features, "CASES", 30)
    measured = []
    for part in ("graph", "cases"):
        (tmp_path / part).mkdir()
        measured += features.PARTS[part](tmp_path / part, 1)
    assert {row.interface for row in measured} == {"command", "Python", "REST"}
    assert all(row.timing.megabytes for row in measured if row.interface != "Python")
    assert measured[0].baseline_seconds
