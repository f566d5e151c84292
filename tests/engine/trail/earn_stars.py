"""Remakes stars.json: earn_stars.py SCOUNDRELS-SIM [STOP]...

Plays the named stops, or all of them, until each star is earned against the stop's own rivals.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

STARS = Path(__file__).with_name("stars.json")
TRAIL = Path(__file__).resolve().parents[3] / "engine" / "trail"
SEEDS = range(1, 201)


def ways_to_earn(stop: str, star: int) -> Iterator[str]:
    terms = json.loads((TRAIL / "stops" / f"{stop}.json").read_bytes())
    if terms.get("heist"):
        yield f"solve --star {star}"
        # A gamble has no proof, but a heist is so short that chance finds it.
        yield from (f"trail --level random --games 2000 --seed {seed}" for seed in SEEDS)
    else:
        is_strong = any(seat.get("level") in ("hard", "master") for seat in terms["seats"])
        line = f"trail --level {'hard' if is_strong else 'tough'} --star {star} --games 2"
        yield from (f"{line} --seed {seed}" for seed in SEEDS)


def games_saved(way: str, stop: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run([sys.argv[1], *way.split(), "--stop", stop, "--save", folder],
                                capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return json.loads(result.stdout)["stops"][0].get("saved", [])


def earn(stop: str, star: int) -> Any:
    for way in ways_to_earn(stop, star):
        for game in games_saved(way, stop):
            if star in game["stars"]:
                return game
    sys.exit(f"{stop}: star {star} was never earned")


def earn_all(stop: str) -> list[Any]:
    """A feat counts only with the goal, so the first star comes with the others."""
    third = earn(stop, 3)
    second = third if 2 in third["stars"] else earn(stop, 2)
    return [second] if 3 in second["stars"] else [second, third]


def main() -> None:
    acts = json.loads((TRAIL / "trail.json").read_bytes())["acts"]
    stops = [stop for act in acts for stop in act]
    games = json.loads(STARS.read_bytes())
    for stop in sys.argv[2:] or stops:
        games[stop] = earn_all(stop)
        rows = (f' "{each}": {json.dumps(games[each])}' for each in stops if each in games)
        STARS.write_text("{\n" + ",\n".join(rows) + "\n}\n")
        print(stop, *(game["stars"] for game in games[stop]), flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main()
