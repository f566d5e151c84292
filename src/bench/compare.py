"""Prints each figure beside its target, and fails if one is missed.

Usage: python3 -m src.bench.compare BUILD [launch] [frames] [4k] [whole] [idle] [memory] [size]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator, NamedTuple

from src.bench.desktop import Desktop, cpu_seconds, peak_megabytes

BUILD = Path(sys.argv[1])
GAME = [str(BUILD / "scoundrels"), "--size", "1920x1080"]
BARE = [str(BUILD / "src/bench/bench-bare")]
IDLE_PAD = [str(BUILD / "src/bench/bench-idle-pad")]
PLAYTHROUGH = [str(BUILD / "src/bench/bench-playthrough")]
SOAK = [str(BUILD / "src/bench/bench-soak")]
LAUNCHES = 9
SETTLE_SECONDS = 5
IDLE_SECONDS = 5
LONGEST_WAIT_MS = 100


class Row(NamedTuple):
    measure: str
    value: float
    limit: float
    unit: str
    bare: float = 0  # the bare program's figure, if it has one


def time_bare_launch(desktop: Desktop) -> float:
    desktop.wait_until_lit(False)
    start = time.monotonic()
    with desktop.running(BARE):
        desktop.wait_until_lit(True)
        return (time.monotonic() - start) * 1000


def time_first_launch(desktop: Desktop, command: list[str], whole_title: bytes) -> float:
    desktop.empty_data_folder()
    desktop.wait_until_lit(False)
    start = time.monotonic()
    with desktop.running(command):
        return (desktop.time_of_showing(whole_title) - start) * 1000


def settled_title(desktop: Desktop, command: list[str]) -> bytes:
    """With reduced motion, the title stays as it opens."""
    desktop.set_settings({"version": 1, "reduced_motion": True})
    desktop.wait_until_lit(False)
    with desktop.running(command):
        desktop.wait_until_lit(True)
        time.sleep(SETTLE_SECONDS)
        return desktop.sample()


def launch(desktop: Desktop) -> Iterator[Row]:
    for language in "en", "zh":
        command = [*GAME, "--lang", language]
        title = settled_title(desktop, command)
        pairs = [(time_first_launch(desktop, command, title), time_bare_launch(desktop))
                 for _ in range(LAUNCHES)]
        game, bare = (statistics.median(times) for times in zip(*pairs))
        yield Row(f"first launch to the whole title, {language}", game, 3 * bare, "ms", bare)


def frames(desktop: Desktop) -> Iterator[Row]:
    bare = json.loads(desktop.output(BARE))["frame_ms_p50"]
    game = json.loads(desktop.output([*GAME, "--bench"]))
    yield Row("median frame, 4 players", game["frame_ms_p50"], bare, "ms", bare)
    yield Row(f"99th-percentile frame, {game['scoundrels_made']} scoundrels made",
              game["frame_ms_p99"], bare / 2, "ms", bare)


def frames_4k(desktop: Desktop) -> Iterator[Row]:
    bare = json.loads(desktop.output(BARE))["frame_ms_p50"]
    with Desktop(scale=2) as large:
        game = json.loads(large.output([GAME[0], "--size", "3840x2160", "--bench"]))
    for name, key in ("99th-percentile", "p99"), ("slowest", "max"):
        yield Row(f"{name} frame at 4K", game[f"frame_ms_{key}"], 4 * bare, "ms", bare)


def whole(desktop: Desktop) -> Iterator[Row]:
    game = json.loads(desktop.output(PLAYTHROUGH))
    yield Row(f"incomplete frames, of {game['frames']} in a game", game["incomplete_frames"], 0, "")
    yield Row(f"longest wait, of {game['held_frames']} frames held", game["longest_wait_ms"],
              LONGEST_WAIT_MS, "ms")


def percent_of_a_core(pid: int) -> float:
    before = cpu_seconds(pid)
    time.sleep(IDLE_SECONDS)
    return 100 * (cpu_seconds(pid) - before) / IDLE_SECONDS


def idle(desktop: Desktop) -> Iterator[Row]:
    table = [*GAME, "--load", str(BUILD / "bench-game.json")]
    record = json.loads((Path(__file__).parents[2] / "tests/fixtures/game-in-progress.json")
                        .read_text(encoding="utf-8"))
    Path(table[-1]).write_text(json.dumps({**record, "moves": []}))
    for reduced_motion in False, True:
        desktop.set_settings({"version": 1, "reduced_motion": reduced_motion, "tips": False})
        with desktop.running(table) as game:
            time.sleep(SETTLE_SECONDS)
            if not reduced_motion:
                desktop.minimise()
            yield Row("CPU waiting for a player, reduced motion" if reduced_motion
                      else "CPU when minimised", percent_of_a_core(game.pid), 2, "%")
    for stick in "still", "noisy":
        with desktop.running([*IDLE_PAD, table[-1], stick]) as game:
            time.sleep(SETTLE_SECONDS)
            yield Row(f"the same with a {stick} pad", percent_of_a_core(game.pid), 2, "%")


def memory(desktop: Desktop) -> Iterator[Row]:
    with desktop.running([*BARE, "100000"]) as process:
        time.sleep(1)
        bare = peak_megabytes(process.pid)
    samples = [json.loads(line) for line in desktop.output(SOAK).splitlines()]
    resident = [sample["resident_mb"] for sample in samples]
    yield Row("peak memory, gallery and 100 demo games", samples[-1]["peak_mb"], 100, "MB", bare)
    yield Row("memory growth, games 26-50 to 76-100",
              statistics.mean(resident[76:]) - statistics.mean(resident[26:51]), 2, "MB")


def size(desktop: Desktop) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as root:
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet",
                        "--destdir", root], check=True)
        total = sum(path.stat().st_size for path in Path(root).rglob("*") if path.is_file())
    yield Row("installed size", total / 1e6, 40, "MB")


def main() -> int:
    measures = {"launch": launch, "frames": frames, "4k": frames_4k, "whole": whole, "idle": idle,
                "memory": memory, "size": size}
    if not measures.keys() >= set(sys.argv[2:]):
        sys.exit(f"the measures are: {', '.join(measures)}")
    missed = False
    print(f"{'Measure':44}{'The game':>11}{'Target':>14}{'Bare':>11}")
    with Desktop() as desktop:
        for name in sys.argv[2:] or measures:
            for row in measures[name](desktop):
                bare = f"{row.bare:.1f} {row.unit}" if row.bare else ""
                missed |= row.value > row.limit
                print(f"{row.measure:44}{row.value:8.1f} {row.unit:2}  <={row.limit:7.1f} "
                      f"{row.unit:2}{bare:>11}  {'MISSED' if row.value > row.limit else 'ok'}",
                      flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
