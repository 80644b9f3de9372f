"""Times ms-toollib on the jobs that arrive as JSON lines, and answers each with a JSON line."""

import json
import sys
import time
from typing import Any

import ms_toollib as ms

COVERED = 10


def run(job: dict[str, Any]) -> float:
    """The milliseconds that one call takes."""
    if "board" in job:
        board = [[COVERED if mark == "." else int(mark) for mark in row] for row in job["board"]]
        start = time.perf_counter()
        ms.cal_probability_onboard(ms.mark_board(board), job["mines"])
    else:
        start = time.perf_counter()
        getattr(ms, job["generator"])(16, 30, job["mines"], 8, 15)
    return (time.perf_counter() - start) * 1000


for line in sys.stdin:
    job = json.loads(line)
    print(json.dumps([run(job) for _ in range(job["repeats"])]), flush=True)
