import os
import threading
import time

import psutil
import pytest

from builder.pipeline import build
from kgqa import KnowledgeBase

# Otherwise Ray swaps loopback for the machine's outside address. It reads this on import.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
cluster_utils = pytest.importorskip("ray.cluster_utils", reason="Ray is an optional extra")


def test_two_nodes_give_the_same_graph_though_a_worker_is_killed(tmp_path, write_triples, monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    for table in range(4):
        rows = [(f"drug {table}-{row}", "Drug", "TREATS", f"disease {row}", "Disease") for row in range(2000)]
        write_triples(tmp_path / "sources" / f"{table}.csv", rows)
    (tmp_path / "sources" / "note.md").write_text("# Gout\n\nColchicine can cause diarrhea.\n")
    (tmp_path / "sources" / "empty.md").touch()
    killed, finished = [], threading.Event()

    def kill_a_busy_worker():
        while not killed and not finished.is_set():
            for process in psutil.Process().children(recursive=True):
                try:
                    if process.cmdline()[:1] == ["ray::process_remotely"]:
                        process.kill()
                        killed.append(process)
                        break
                except psutil.Error:
                    continue
            time.sleep(0.05)

    node = {"num_cpus": 1, "object_store_memory": 100 << 20, "node_ip_address": "127.0.0.1"}
    cluster = cluster_utils.Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    try:
        cluster.add_node(**node)
        threading.Thread(target=kill_a_busy_worker, daemon=True).start()
        report = build([tmp_path / "sources"], tmp_path / "spread", ray=cluster.address)
    finally:
        finished.set()
        cluster.shutdown()

    assert killed
    assert report.failures == build([tmp_path / "sources"], tmp_path / "local").failures
    assert len(report.failures) == 1
    spread, local = ([fact.to_json() for fact in KnowledgeBase(tmp_path / db).facts()] for db in ("spread", "local"))
    assert spread == local and any(fact["tail"] == "diarrhea" for fact in spread)
