"""The game's command line: test_command_line.py PROGRAM."""

import json
import os
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GAME = sys.argv.pop(1)
HIDDEN = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


class CommandLine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_game(self, *arguments, **variables):
        environment = {name: value for name, value in os.environ.items() if name not in HIDDEN}
        environment.update(XDG_DATA_HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
                           **variables)
        return subprocess.run([GAME, *arguments], env=environment, capture_output=True, text=True)

    def assert_refused(self, cause, *arguments):
        result = self.run_game(*arguments)
        self.assertEqual(result.returncode, 2, arguments)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertIn(cause, result.stderr)

    def test_help_and_version_need_no_display(self):
        self.assertIn("--players", self.run_game("--help").stdout)
        self.assertRegex(self.run_game("--version").stdout, r"^scoundrels \d+\.\d+\.\d+\n$")

    def test_no_display_gets_one_clear_line(self):
        self.assert_refused("no display")

    def test_a_bad_flag_or_file_is_named_in_one_line(self):
        for cause, *arguments in [
            ("--colour", "--colour"),
            ("--days needs a value", "--days"),
            ("--demo takes no value", "--demo=yes"),
            ('"-xy"', "--demo", "-xy"),
            ('"extra"', "extra"),
            ("2 or 3", "--da=4"),
            ("2 or 3", "--days", "4"),
            ("2 to 4", "--players", "human"),
            ("2 to 4", "--players", "human,genius"),
            ("2 to 4", "--players", "easy,easy,easy,easy,easy"),
            ("whole number", "--seed", "-1"),
            ("en or zh", "--lang", "fr"),
            ("1920x1080", "--size", "big"),
            ("above 0", "--demo", "--speed", "nan"),
            ("--demo", "--games", "2"),
            ("only bots", "--demo", "--players", "human,easy"),
            ("too short", "--code", "RKE5"),
            ("does not add up", "--code", "RKE5-8HG4-ASZC-NBDR-08K0"),
            ("no display", "--code", "rke5 8hg4 aszc nbdr o8ok"),
            ("its own players", "--code", "RKE5-8HG4-ASZC-NBDR-080K", "--days", "3"),
            ("nowhere.json", "--load", "nowhere.json"),
            ("nowhere.json", "--cards", "nowhere.json"),
            ("--scene list", "--scene", "attic", "--screenshot", "attic.png"),
            ("cannot save", "--scene", "keys", "--size", "640x360", "--screenshot", "/none/a.png"),
        ]:
            self.assert_refused(cause, *arguments)

    def test_a_screenshot_may_not_overwrite_the_deck(self):
        deck = self.folder / "deck.json"
        deck.write_text("mine")
        self.assert_refused("overwrite", "--scene", "table", "--cards", str(deck),
                            "--screenshot", f"{self.folder}/./deck.json")
        self.assertEqual(deck.read_text(), "mine")

    def test_a_screenshot_needs_no_display_and_has_the_size_asked_for(self):
        picture = self.folder / "table.png"
        self.assertIn("table", self.run_game("--scene", "list").stdout.split())
        self.run_game("--scene", "table", "--size", "800x600", "--screenshot", str(picture))
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (800, 600))

    def test_a_film_stays_in_a_folder_with_a_dot_in_its_name(self):
        folder = self.folder / "take.1"
        folder.mkdir()
        self.run_game("--scene", "keys", "--size", "640x360", "--frames", "2",
                      "--screenshot", str(folder / "film"))
        self.assertEqual(sorted(os.listdir(folder)), ["film-000.png", "film-001.png"])

    def test_a_demo_with_no_sound_device_prints_the_same_results_for_the_same_seed(self):
        arguments = "--demo --games 2 --speed 1000 --seed 7 --players normal,easy --size 640x360"
        first, second = (
            self.run_game(*arguments.split(), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none",
                          SDL_RENDER_DRIVER="software") for _ in range(2))
        self.assertEqual((first.returncode, first.stderr), (0, ""))
        self.assertEqual(first.stdout, second.stdout)
        games = [json.loads(line) for line in first.stdout.splitlines()]
        self.assertEqual(len(games), 2)
        for game in games:
            self.assertEqual(game["scores"][game["winner"]], max(game["scores"]))
        self.assertEqual(list(self.folder.glob("*/*.json")), [])


if __name__ == "__main__":
    unittest.main()
