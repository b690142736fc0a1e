"""The process that runs untrusted queries: a JSON request a line in, a JSON reply a line out.

It is started by path and imports nothing of the project, so a killed one is replaced in a fraction of a second.
"""

import faulthandler
import json
import os
import sys
from decimal import Decimal
from functools import lru_cache
from typing import Any

import ladybug

BUFFER_POOL = 256 << 20
LARGEST_GRAPH = 16 << 30


@lru_cache(maxsize=2)
def connect(path: str) -> ladybug.Connection:
    database = ladybug.Database(path, read_only=True, max_db_size=LARGEST_GRAPH, buffer_pool_size=BUFFER_POOL)
    return ladybug.Connection(database, num_threads=1)


def answer(path: str, cypher: str, most_rows: int, most_bytes: int) -> str:
    rows: list[str] = []
    result: Any = connect(path).execute(cypher)
    with result:
        while len(rows) < most_rows and result.has_next():
            rows.append(json.dumps(result.get_next(), default=plain))
            if (most_bytes := most_bytes - len(rows[-1])) < 0:
                return json.dumps({"error": "its result is too large; return fewer or smaller values"})
        return f'{{"rows": [{", ".join(rows)}], "truncated": {json.dumps(result.has_next())}}}'


def plain(value: Any) -> Any:
    return int(value) if isinstance(value, Decimal) and value == int(value) else str(value)


def serve() -> None:
    # On Windows the process that the parent started may be only a launcher of this one.
    print(json.dumps({"pid": os.getpid()}), flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        # Ends a runaway query even if the parent, which would kill it, has been killed itself.
        faulthandler.dump_traceback_later(request.pop("seconds") + 2, exit=True)
        try:
            reply = answer(**request)
        except Exception as error:
            reply = json.dumps({"error": str(error)})
        faulthandler.cancel_dump_traceback_later()
        print(reply, flush=True)


if __name__ == "__main__":
    serve()
