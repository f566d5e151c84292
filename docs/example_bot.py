#!/usr/bin/env python3
"""A small bot for `scoundrels-sim pipe`. docs/pipe.md describes the protocol.

Usage: example_bot.py PATH/TO/scoundrels-sim [OPTIONS FOR pipe]
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]

PROTOCOL_VERSION = 1
STEAL_SLOT = 5
AVERAGE_SAFE = 4.3


def safe_value(view: Json, safe: int) -> float:
    piece = view["safes"][safe]["piece"]
    return piece["value"] if piece else AVERAGE_SAFE


def rate_pick(view: Json, target: int) -> float:
    decision = view["decision"]
    if decision["purpose"] == "steal":
        return safe_value(view, target)
    if decision["purpose"] == "put_back":
        return -safe_value(view, target)
    if decision["purpose"] == "mark":
        return view["mark_numbers"][target] == safe_value(view, decision["safe"])
    return target  # the Laboratory's safes come last


def rate(view: Json, move: Json) -> float:
    """Be honest, steal last, doubt every steal, use every ability and hire when possible."""
    if move["kind"] == "plan":
        steal = 2 if len(view["hand"]) == 1 else -2
        return (move["card"] == move["slot"]) + (steal if move["slot"] == STEAL_SLOT else 0)
    if move["kind"] == "doubt":
        return 1 if view["slot"] == STEAL_SLOT else -1
    if move["kind"] == "pick":
        return rate_pick(view, move["target"])
    return move["kind"] in ("use_leader", "use_crew", "hire", "done_arranging")


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with subprocess.Popen([sys.argv[1], "pipe", *sys.argv[2:]], encoding="utf-8",
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            message = json.loads(line)
            if message["type"] == "hello" and message["version"] != PROTOCOL_VERSION:
                sys.exit(f"this bot speaks version {PROTOCOL_VERSION}, not {message['version']}")
            elif message["type"] == "turn":
                best = max(message["moves"], key=lambda move: rate(message["view"], move))
                print(json.dumps(best), file=game.stdin, flush=True)
            elif message["type"] == "error":
                sys.exit(f"refused: {line}")
            elif message["type"] == "result":
                print(line, end="")
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
