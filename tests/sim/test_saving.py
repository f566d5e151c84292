"""--save loses nothing. The argument is scoundrels-sim."""

import json
import os
import resource
import shutil
import stat
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SIM = os.path.abspath(sys.argv.pop(1))
EXAMPLE = Path(__file__).parents[2] / "docs" / "example-cards.json"
PLAY = ("play", "--players", "normal,random")
PIPE = ("pipe", "--players", "normal,random")
FORMAT = "frontier-scoundrels-record"


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


class Saving(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.game = self.folder / "game.json"

    def run_sim(self, *arguments, **settings):
        defaults = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        return subprocess.run([SIM, *arguments], cwd=self.folder, encoding="utf-8",
                              **{**defaults, **settings})

    def save(self, path, **settings):
        result = self.run_sim(*PLAY, "--save", path, **settings)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def assert_refused_at_once(self, cause, *arguments, **settings):
        result = self.run_sim(*arguments, **settings)
        self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
        self.assertIn(cause, result.stderr)

    def assert_record(self, text):
        self.assertEqual(json.loads(text)["format"], FORMAT)

    def test_a_failed_save_leaves_the_old_file_and_nothing_else(self):
        self.game.write_text("the old game")
        for command in (PLAY, PIPE):
            result = self.run_sim(*command, "--save", "game.json", preexec_fn=limit_file_size)
            self.assertEqual(result.returncode, 2)
            self.assertIn("game.json: File too large", result.stderr)
            self.assertEqual(self.game.read_text(), "the old game")
            self.assertEqual(os.listdir(self.folder), ["game.json"])

    def test_the_deck_is_not_overwritten_by_any_of_its_names(self):
        deck = self.folder / "deck.json"
        shutil.copy(EXAMPLE, deck)
        os.symlink("deck.json", self.folder / "soft")
        os.link(deck, self.folder / "hard")
        for command in (PLAY, PIPE, ("train", "--games", "1")):
            for name in ("deck.json", "./deck.json", str(deck), "soft", "hard"):
                for cards, save in (("deck.json", name), (name, "deck.json")):
                    self.assert_refused_at_once("overwrite the --cards file", *command,
                                                "--cards", cards, "--save", save)
        self.assertEqual(deck.read_bytes(), EXAMPLE.read_bytes())

    def test_the_moves_being_read_are_not_overwritten(self):
        self.game.write_text("moves")
        with self.game.open() as moves:
            self.assert_refused_at_once("overwrite", "pipe", "--save", "game.json", stdin=moves)
        self.assertEqual(self.game.read_text(), "moves")

    def test_a_bad_path_is_refused_before_the_game(self):
        self.game.touch()
        os.symlink("loop", self.folder / "loop")
        for path in ("no/game.json", ".", "new/", "game.json/x", "loop", "x" * 300, "x/" * 3000):
            self.assert_refused_at_once(path[:100], "pipe", "--save", path)

    @unittest.skipIf(os.geteuid() == 0, "root may write anywhere")
    def test_a_read_only_file_is_refused(self):
        self.game.touch(0o444)
        self.assert_refused_at_once("Permission denied", "pipe", "--save", "game.json")

    def test_a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode(self):
        self.save("game.json", umask=0o027)
        self.assertEqual(stat.S_IMODE(self.game.stat().st_mode), 0o640)
        self.game.chmod(0o664)
        self.save("game.json", umask=0o077)
        self.assertEqual(stat.S_IMODE(self.game.stat().st_mode), 0o664)

    def test_a_link_is_followed_whether_or_not_its_file_is_there(self):
        link = self.folder / "links" / "latest"
        link.parent.mkdir()
        link.symlink_to("../game.json")
        for _ in range(2):
            self.save("links/latest")
            self.assertTrue(link.is_symlink())
            self.assert_record(self.game.read_text("utf-8"))
            self.game.write_text("the old game")

    def test_a_neighbour_named_like_a_draft_is_left_alone(self):
        neighbour = self.folder / "game.json.draft"
        neighbour.write_text("mine")
        self.save("game.json")
        self.assertEqual(neighbour.read_text(), "mine")

    def test_the_standard_output_gets_the_record_and_then_the_result(self):
        result = self.save("game.json")
        both = self.game.read_text("utf-8") + result
        self.assertEqual(self.save("/dev/stdout"), both)
        self.game.write_text("earlier\n")
        with self.game.open("a") as log:
            self.save("/dev/stdout", stdout=log)
        self.assertEqual(self.game.read_text("utf-8"), "earlier\n" + both)

    def test_a_named_pipe_is_written_to(self):
        os.mkfifo(self.game)
        with subprocess.Popen([SIM, *PLAY, "--save", self.game], stdout=subprocess.PIPE) as sim:
            self.assert_record(self.game.read_text("utf-8"))
            sim.communicate()
        self.assertTrue(self.game.is_fifo())

    def test_a_file_handed_over_open_is_written_to(self):
        with self.game.open("w+", encoding="utf-8") as file:
            self.save(f"/dev/fd/{file.fileno()}", pass_fds=[file.fileno()])
            self.assert_record(file.read())


if __name__ == "__main__":
    unittest.main()
