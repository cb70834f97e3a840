"""Measures what sweeps promise: quiet timings, survival of kills, and speed on a large store.

`kills --slurm` has to run beside a cluster, as under scripts/with-slurm.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
PITH = os.environ.get("PITH_PROGRAM", str(PROJECT / "build/bin/pith"))


def pith(*words: str) -> Any:
    done = subprocess.run([PITH, *words, "--json"], capture_output=True, text=True)
    # 1 is a failure or a regression, and 125 a row that is incomplete. The callers look at those.
    if done.returncode not in (0, 1, 125):
        sys.exit(f"pith {' '.join(words)} failed\n{done.stderr}")
    return json.loads(done.stdout)


def timed_sweep(*flags: str) -> int:
    """Returns the number of cases. One with no time could never be flagged, so all must pass."""
    counts = pith("sweep", str(PROJECT / "corpus/suites/speed.toml"), *flags)["counts"]
    if list(counts) != ["pass"]:
        sys.exit(f"not every case of the timed suite passes: {counts}")
    return int(counts["pass"])


def noise(pairs: int) -> None:
    """Each sweep is compared with the one before it."""
    cases = timed_sweep()
    flagged = []
    for _ in range(pairs):
        timed_sweep()
        diff = pith("diff", "speed~1", "speed")
        flagged += diff["slower"] + diff["faster"]
    print(f"{pairs} unchanged pairs of {cases} cases: {len(flagged)} flagged {flagged}", flush=True)
    timed_sweep("--inject", "slow-run")
    slower = pith("diff", "speed~1", "speed")["slower"]
    print(f"a planted slowdown of 30%: {len(slower)} of {cases} flagged")


def descendants(process: int) -> list[int]:
    found = []
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            for child in map(int, listing.read_text().split()):
                found += [child, *descendants(child)]
    return found


def kill_one(sweep: subprocess.Popen[bytes], victim: str, draws: random.Random) -> bool:
    if victim == "task":
        listing = ["squeue", "--noheader", "--states=running", "--format=%i %Z"]
        lines = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
        # Only the jobs that were submitted from this folder are ours.
        jobs = [line.split()[0] for line in lines if line.endswith(f" {Path.cwd()}")]
        command = ["scancel", "--signal=KILL", "--full", draws.choice(jobs or [""])]
        return bool(jobs) and subprocess.run(command, capture_output=True).returncode == 0
    with contextlib.suppress(OSError, IndexError):
        process = sweep.pid if victim == "sweep" else draws.choice(descendants(sweep.pid))
        os.kill(process, signal.SIGKILL)
        return True
    return False


def kills(count: int, on_slurm: bool) -> None:
    Path("suite").mkdir()
    for size in range(1, 9 if on_slurm else 25):
        op = "relu" if size % 3 == 0 else "exp"
        Path(f"suite/{size}.pith").write_text(
            f"pith 1\nx = input f32[{size},40]\ny = aten.{op}.default(x)\n"
            "z = aten.sum.dim_IntList(y, [1])\nreturn z\n"
        )

    def rows(result: Any) -> list[Any]:
        return [(row["name"], row["status"], row["bucket"]) for row in result["results"]]

    words = ["sweep", "suite", "--inject", "fused-relu-sum"]
    right = rows(pith(*words))
    if {status for _, status, _ in right} != {"pass", "fail"}:
        sys.exit(f"even with no kills, the rows are not the planned ones: {right}")
    words += ["--executor", "slurm"] if on_slurm else []
    start = time.monotonic()
    wrong = int(rows(pith(*words)) != right)
    seconds = time.monotonic() - start
    draws = random.Random(0)
    done = {"sweep": 0, "task" if on_slurm else "worker": 0}
    while sum(done.values()) < count:
        victim = min(done, key=done.__getitem__)
        named = [*words, "--name", f"run-{draws.random()}"]
        quiet = subprocess.DEVNULL
        sweep = subprocess.Popen([PITH, *named], stdout=quiet, stderr=quiet)
        time.sleep(draws.uniform(0, seconds))
        while sweep.poll() is None:
            if kill_one(sweep, victim, draws):
                done[victim] += 1
                break
            time.sleep(0.005)
        sweep.wait()
        wrong += rows(pith(*named, "--resume")) != right
    with contextlib.closing(sqlite3.connect("pith.db")) as database:
        uneven = f"SELECT count(*) FROM v_runs WHERE results != {len(right)}"
        wrong += database.execute(uneven).fetchone()[0]
        state = database.execute("PRAGMA integrity_check").fetchone()[0]
    print(f"kills {done}: {wrong} runs with a row lost, doubled or changed; database {state}")


FILL = """
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)
INSERT INTO results (run_id, name, status, bucket_id, backend, fault, kind, signature, summary,
                     detail, fastest_seconds, run_seconds)
SELECT 2 + i / :size, printf('models/net_%07d.py', i % :size), iif(failed, 'fail', 'pass'),
       iif(failed, 1 + i % 500, NULL), 'cpu', '', '', '', '', iif(failed, hex(zeroblob(200)), ''),
       1, 1.01 FROM (SELECT i, i % :size % 10 = 0 OR i % 997 = 0 AS failed FROM n)
"""


def large_store() -> None:
    Path("log").write_text("cpu eval a pass\n")
    for runs in (1000, 2):
        Path("pith.db").unlink(missing_ok=True)
        pith("import", "log")
        with contextlib.closing(sqlite3.connect("pith.db")) as database, database:
            for _ in range(runs):
                database.execute(
                    "INSERT INTO runs (command, name, started) VALUES ('sweep', 'n', '2026')"
                )
            database.executemany(
                "INSERT INTO buckets (name, signature, backend, fault, first_seen, last_seen)"
                " VALUES (?1, ?1, '', '', '', '')",
                [(f"{i:010x}",) for i in range(500)],
            )
            database.execute(FILL, {"size": 1_000_000 // runs})
        for words in (["diff", "n~1", "n"], ["buckets"], ["buckets", "--run", "n"]):
            start = time.monotonic()
            pith(*words)
            print(f"{runs} runs, {' '.join(words)}: {time.monotonic() - start:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["noise", "kills", "store"])
    parser.add_argument("--count", type=int, help="of pairs or kills")
    parser.add_argument("--slurm", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(PITH_DB=f"{folder}/pith.db", TMPDIR=folder, XDG_CACHE_HOME=folder)
        if options.what == "noise":
            noise(options.count or 10)
        elif options.what == "kills":
            kills(options.count or 50, options.slurm)
        else:
            large_store()


if __name__ == "__main__":
    main()
