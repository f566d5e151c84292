"""The folders stand in the order that docs/architecture.md gives, and secrets stay below the
screens."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("engine", "ui", "src")

# These hold the whole state, the seed, or a way to them.
SECRET = {"engine/rules/game.h", "engine/record/record.h", "src/host/host.h", "src/client/open.h"}
SCREENS = ("ui/", "src/input/", "src/phones/", "src/shell/", "src/scenes/")
# A finished game has no secrets, and only a finished one gives up its record.
AFTER_THE_GAME = ("src/scenes/ending/recap/", "src/scenes/ending/coach/",
                  "src/scenes/ending/recorded.", "src/scenes/ending/replay.c")


def documented_order():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    return re.findall(r"^\| `((?:engine|ui|src)/\w+)` \|", page, re.MULTILINE)


def read_includes():
    return {
        path.relative_to(ROOT).as_posix(): re.findall(
            r'^\s*#\s*include\s*["<]([^">]+)[">]', path.read_text(encoding="utf-8"), re.MULTILINE)
        for layer in LAYERS for path in (ROOT / layer).rglob("*.[ch]")
    }


def folder_of(path):
    return "/".join(path.split("/")[:2])


def pointing_back(includes, order):
    return [f"{path} includes {header}" for path, headers in includes.items() for header in headers
            if header in includes and order.index(folder_of(header)) > order.index(folder_of(path))]


def route_to_secret(includes, path, seen):
    if path in SECRET:
        return [path]
    for header in includes.get(path, []):
        if header not in seen:
            seen.add(header)
            route = route_to_secret(includes, header, seen)
            if route:
                return [path, *route]
    return []


def reaching_secrets(includes):
    routes = (route_to_secret(includes, path, set()) for path in includes
              if path.startswith(SCREENS) and not path.startswith(AFTER_THE_GAME))
    return [" -> ".join(route) for route in routes if route]


class Layers(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.includes = read_includes()

    def test_every_folder_has_its_place_in_the_order(self):
        self.assertEqual({folder_of(path) for path in self.includes} - {"src/main.c"},
                         set(documented_order()) - {"src/packaging"})

    def test_every_include_of_ours_is_written_from_the_root(self):
        for path in self.includes:
            text = (ROOT / path).read_text(encoding="utf-8")
            for header in re.findall(r'^\s*#\s*include\s*"([^"]+\.h)"', text, re.MULTILINE):
                self.assertTrue(header in self.includes, f"{path} includes {header}")

    def test_no_include_points_back(self):
        self.assertEqual(pointing_back(self.includes, documented_order() + ["src/main.c"]), [])

    def test_the_engine_needs_no_sdl(self):
        for path, headers in self.includes.items():
            if path.startswith("engine/"):
                self.assertEqual([header for header in headers if "SDL" in header], [], path)

    def test_nothing_that_draws_a_running_game_reaches_its_secrets(self):
        self.assertLessEqual(SECRET, self.includes.keys())
        self.assertEqual(reaching_secrets(self.includes), [])

    def test_the_checks_notice_what_they_are_for(self):
        self.includes["ui/table/board.h"].append("src/host/session.h")
        self.assertEqual(pointing_back(self.includes, documented_order() + ["src/main.c"]),
                         ["ui/table/board.h includes src/host/session.h"])
        self.assertTrue(any(route.startswith("src/scenes/table/flow.c")
                            for route in reaching_secrets(self.includes)))


if __name__ == "__main__":
    unittest.main()
