"""Runs scoundrels-sim's play, verify and cards as a user would. The argument is the program."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EXAMPLE = str(Path(__file__).parents[2] / "docs" / "example-cards.json")
SCRIPTS = str(Path(__file__).parents[1] / "fixtures" / "many-scripts.json")
ENGLISH = Path(__file__).parents[2] / "engine" / "cards" / "languages" / "en.json"
PLAY = ("play", "--players", "normal,random")


def run(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([sys.argv[1], *arguments], capture_output=True, encoding="utf-8")


class Simulator(unittest.TestCase):
    def output(self, *arguments: str) -> str:
        result = run(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_verify_prints_what_play_printed(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for extra in [(), ("--days=3", "--fair-start"), ("--cards", EXAMPLE)]:
                played = self.output(*PLAY, *extra, "--save", f"{folder}/game.json")
                self.assertEqual(self.output("verify", f"{folder}/game.json"), played)
                result = json.loads(played)
                self.assertEqual(result["scores"][result["winner"]], max(result["scores"]))

    def test_the_seed_alone_decides_the_game(self) -> None:
        first, again, other = (json.loads(self.output(*PLAY, "--seed", seed)) for seed in "556")
        self.assertEqual(first, again)
        self.assertNotEqual({**first, "seed": None}, {**other, "seed": None})

    def test_a_flag_may_be_cut_short_or_joined_to_its_value(self) -> None:
        self.assertEqual(self.output("play", "--pl=normal,random", "--se", "5", "--fair"),
                         self.output(*PLAY, "--seed", "5", "--fair-start"))

    def test_an_unfinished_game_keeps_its_seed_secret(self) -> None:
        fixture = Path(__file__).parents[1] / "fixtures" / "game-in-progress.json"
        result = json.loads(self.output("verify", str(fixture)))
        self.assertEqual([result[key] for key in ("finished", "winner", "seed")],
                         [False, None, None])

    def test_cards_lists_3000_different_scoundrels(self) -> None:
        for language in ("en", "zh"):
            lines = self.output("cards", "--lang", language).splitlines()
            for key in ("name", "text"):
                self.assertEqual(len({json.loads(line)[key] for line in lines}), 3000)

    def test_cards_warns_of_what_the_fonts_lack(self) -> None:
        self.output("cards", "--cards", SCRIPTS)
        deck = json.loads(Path(SCRIPTS).read_text(encoding="utf-8"))
        deck["traits"][1]["name"] = {"en": "Happy", "zh": "🤠\ufe0f🤠"}
        deck["jobs"][2]["text"] = "กขคงจฉชซญ {1}"
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            json.dump(deck, file)
            file.flush()
            result = run("cards", "--cards", file.name)
        self.assertEqual((result.returncode, len(result.stdout.splitlines())), (0, 9 * 8))
        trait, job = result.stderr.splitlines()
        self.assertIn('trait "t1": the game\'s fonts lack U+1F920, so a box', trait)
        self.assertRegex(job, r'job "j2": .* lack( U\+0E0.){8} and more')

    def test_a_copy_of_english_is_a_language_and_may_word_the_variants(self) -> None:
        words = json.loads(ENGLISH.read_text(encoding="utf-8"))
        words["figures"]["bail_none"] = "no bail"
        names = {"talents": "second-opinion", "sheets": "matching-pair", "headlines": "slow-news"}
        words["cards"] = {section: {rule: {"name": section}} for section, rule in names.items()}
        with tempfile.TemporaryDirectory() as prefix:
            languages = Path(prefix, "share/frontier-scoundrels/engine/cards/languages")
            languages.mkdir(parents=True)
            (languages / "xx.json").write_text(json.dumps(words), encoding="utf-8")
            Path(prefix, "bin").mkdir()
            result = subprocess.run([shutil.copy(sys.argv[1], Path(prefix, "bin")), "cards",
                                     "--lang=xx", "--variants=talents,trick-safes,headlines"],
                                    capture_output=True, encoding="utf-8")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        rules = {rule["id"]: rule for rule in map(json.loads, result.stdout.splitlines())}
        self.assertEqual([rules[rule]["name"] for rule in names.values()], list(names))
        self.assertIn("No bail.", rules["jail-key-lost"]["text"])

    def test_help_and_version(self) -> None:
        self.assertIn("verify FILE", self.output("--help"))
        self.assertRegex(self.output("--version"), r"^scoundrels-sim \d")

    def test_bad_input_gets_one_clear_line_and_status_2(self) -> None:
        for arguments, cause in [
            ((), "no command"),
            (("dance",), '"dance" is not a command'),
            (("play",), "needs --players"),
            (("play", "--players"), "needs a value"),
            (("play", "--players", "normal"), "2 to 4"),
            (("play", "--players", "easy,easy,easy,easy,easy"), "2 to 4"),
            (("play", "--players", "normal,human"), '"human"'),
            ((*PLAY, "--days", "4"), "--days"),
            ((*PLAY, "--seed", "-1"), "--seed"),
            ((*PLAY, "--lang", "en"), '"--lang"'),
            ((*PLAY, "--save", "no/such/folder.json"), "no/such/folder.json"),
            ((*PLAY, "--fair-start=yes"), "--fair-start takes no value"),
            ((*PLAY, "--s", "1"), '"--s"'),
            ((*PLAY, "-xy"), '"-xy"'),
            ((*PLAY, "--save="), "--save needs a file name"),
            ((*PLAY, "extra"), '"extra"'),
            (("verify", EXAMPLE, "--", "extra"), '"extra"'),
            (("cards", "--lang", "fr"), "en or zh"),
            (("cards", "--cards", __file__), "line 1"),
            (("verify",), "needs FILE"),
            (("verify", EXAMPLE), "not a Frontier Scoundrels game record"),
        ]:
            with self.subTest(arguments):
                result = run(*arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertEqual(result.stderr.count("\n"), 1)
                self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
