"""Times scans from Python against the Rust library, and two threads against one core.

Usage: python benches/from_python.py FOLDER. It needs Linux, the installed wheel, and
`cargo build --release --example time_scans`.
"""

import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import sudoku_scan

RUST = Path(__file__).parents[1] / "target/release/examples/time_scans"
ROUNDS = 9
# How often each photo is scanned in one round, after once that is not timed.
PASSES = 5


def scan(photo: bytes) -> str:
    return sudoku_scan.read(photo).status


def time_scans(threads: int, paths: list[str]) -> float:
    photos = [Path(path).read_bytes() for path in paths]
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(scan, photos))
        start = time.perf_counter()
        list(pool.map(scan, photos * PASSES))
        return time.perf_counter() - start


def seconds(command: list[str], core_count: int) -> float:
    cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:core_count]))
    return float(subprocess.check_output(["taskset", "-c", cores, *command]))


def main(folder: Path) -> None:
    paths = [str(path) for path in sorted(folder.glob("*.jpg"))]
    rust = [str(RUST), str(PASSES), *paths]
    one, two = ([sys.executable, __file__, threads, *paths] for threads in "12")
    costs = [seconds(one, 2) / seconds(rust, 2) for _ in range(ROUNDS)]
    print(f"Python takes {statistics.median(costs):.2f} times as long as Rust")
    gains = [seconds(one, 1) / seconds(two, 2) for _ in range(ROUNDS)]
    print(f"Two threads scan {statistics.median(gains):.2f} times as many photos as one core")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        main(Path(sys.argv[1]))
    else:
        print(time_scans(int(sys.argv[1]), sys.argv[2:]))
