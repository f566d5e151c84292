"""English and Chinese say the same things, and the page asks only for phrases that exist."""

import json
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def entries(code):
    return [entry for path in sorted((ROOT / "ui/lang/phrases" / code).glob("*.json"))
            for entry in read(path).items()]


def card_words(code):
    sections = read(ROOT / "engine/cards/languages" / f"{code}.json")
    return {f"{name}.{key}": word for name, section in sections.items()
            if isinstance(section, dict) and name != "plurals" for key, word in section.items()}


def blanks(phrase):
    """Of the general form: the form for one may spell its number out."""
    return set(re.findall(r"\{\d\}|[#@]", phrase if isinstance(phrase, str) else phrase["other"]))


class Phrases(unittest.TestCase):
    def expect_alike(self, english, chinese, pattern):
        self.assertGreater(len(english), 100)
        self.assertEqual(set(english), set(chinese))
        self.assertEqual([key for key in english
                          if any(re.fullmatch(pattern, blank) for blank
                                 in blanks(english[key]) ^ blanks(chinese[key]))], [])

    def test_both_languages_have_the_same_phrases_and_blanks(self):
        self.expect_alike(dict(entries("en")), dict(entries("zh")), r"\{\d\}")

    def test_both_languages_have_the_same_card_words_and_blanks(self):
        self.expect_alike(card_words("en"), card_words("zh"), ".+")

    def test_no_key_is_in_two_files(self):
        for code in "en", "zh":
            keys = [key for key, _ in entries(code)]
            self.assertEqual({key for key in keys if keys.count(key) > 1}, set())

    def test_english_does_not_dodge_a_plural(self):
        self.assertEqual([key for key, phrase in entries("en") if "(s)" in str(phrase)], [])

    def test_every_key_that_the_page_spells_out_is_a_phrase(self):
        keys = {key for path in (ROOT / "src/phones/page").rglob("*.js")
                for key in re.findall(r'\bsay\(\s*"([^"]+)"', path.read_text(encoding="utf-8"))}
        self.assertTrue(keys)
        self.assertEqual(keys - set(dict(entries("en"))), set())


if __name__ == "__main__":
    unittest.main()
