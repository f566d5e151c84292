"""Installs the game in an odd place, and runs it from there. The argument is the build folder."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, Optional

SOURCE = Path(__file__).parents[2]
SCREENSHOT = ("--scene", "title", "--size", "640x360", "--screenshot", "标题 1.png")
DEMO = ("--demo", "--games", "1", "--speed", "300", "--size", "640x360",
        "--players", "normal,easy")
# No HOME, no display and no speaker.
BARE = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
        **{name: value for name, value in os.environ.items() if "SAN_" in name}}


class Installed(unittest.TestCase):
    folder: Path
    prefix: Path
    assets: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp(prefix="边境 狂徒 "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        subprocess.run(["meson", "install", "-C", sys.argv[1], "--no-rebuild", "--quiet",
                        "--destdir", cls.folder], check=True)
        cls.assets = next(cls.folder.rglob("share/frontier-scoundrels"))
        cls.prefix = cls.assets.parents[1]

    def play(self, *arguments: str,
             program: str = "scoundrels") -> "subprocess.CompletedProcess[str]":
        return subprocess.run([self.prefix / "bin" / program, *arguments], cwd=self.folder,
                              env=BARE, capture_output=True, encoding="utf-8")

    @contextmanager
    def spoilt(self, asset: str, content: Optional[bytes]) -> Iterator[None]:
        path = self.assets / asset
        sound = path.read_bytes()
        path.unlink()
        if content is not None:
            path.write_bytes(content)
        try:
            yield
        finally:
            path.write_bytes(sound)

    def test_every_asset_is_installed_and_none_of_their_sources(self) -> None:
        wanted = {path.relative_to(SOURCE)
                  for folder in ("art", "fonts", "sounds", "ui/lang/phrases",
                                 "engine/cards/languages")
                  for path in (SOURCE / folder).rglob("*")
                  if path.is_file() and path.suffix != ".md"
                  and "source" not in path.relative_to(SOURCE).parts}
        found = {path.relative_to(self.assets) for path in self.assets.rglob("*") if path.is_file()}
        self.assertEqual(wanted - found, set())
        self.assertEqual({path for path in found - wanted if "page" not in path.parts},
                         {Path("LICENSE")})

    def test_a_demo_game_plays_to_its_end(self) -> None:
        result = self.play(*DEMO)
        self.assertEqual(result.returncode, 0)
        self.assertEqual(len(json.loads(result.stdout)["scores"]), 2)
        self.assertEqual({line.split(": ")[1] for line in result.stderr.splitlines()},
                         {"HOME is not set"})

    def test_a_broken_sound_is_named_and_the_game_goes_on(self) -> None:
        """In a game that waits for a person, since a demo can end before the music begins."""
        command = [str(self.prefix / "bin" / "scoundrels"), "--size", "640x360",
                   "--players", "human,easy"]
        with self.spoilt("sounds/music/day.ogg", b"not music"), subprocess.Popen(
                command, env=BARE, stderr=subprocess.PIPE, encoding="utf-8") as game:
            named = any(": sounds/music/day.ogg: " in line for line in game.stderr or [])
            game.terminate()
            self.assertEqual((named, game.wait()), (True, 0))

    def test_a_missing_or_broken_asset_is_named(self) -> None:
        self.assertEqual(self.play(*SCREENSHOT).stderr, "")
        self.assertTrue((self.folder / SCREENSHOT[-1]).read_bytes().startswith(b"\x89PNG"))
        for asset in "art/scenes/title.svg", "fonts/rye.woff", "ui/lang/phrases/en/menus.json":
            half = (self.assets / asset).read_bytes()[:2000]
            for content in None, b"rubbish", half:
                with self.subTest(asset=asset, content=content), self.spoilt(asset, content):
                    result = self.play(*SCREENSHOT)
                    self.assertEqual(result.returncode, 2)
                    # No list names the phrase files, so a lost one shows as a lost phrase.
                    lost = content is None and asset.endswith(".json")
                    name = asset.rpartition("/")[0] if lost else asset
                    self.assertRegex(result.stderr, rf"\Ascoundrels: {name}: .+\n\Z")

    def test_a_language_is_added_with_files_alone(self) -> None:
        polish = SOURCE / "tests" / "support" / "polish"
        shutil.copytree(polish, self.assets, dirs_exist_ok=True)
        self.addCleanup(shutil.rmtree, self.assets / "ui/lang/phrases/pl")
        self.addCleanup((self.assets / "engine/cards/languages/pl.json").unlink)
        for program in "scoundrels", "scoundrels-sim":
            self.assertRegex(self.play("--help", program=program).stdout, r"en, zh\b.* pl\b")
        cards = self.play("cards", "--lang", "pl", program="scoundrels-sim").stdout
        self.assertIn("Kieszonkowiec Nerwowy", cards)
        result = self.play(*SCREENSHOT, "--lang", "pl")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

        font = self.assets / "fonts" / "pl.ttf"
        font.write_bytes(b"rubbish")
        self.addCleanup(font.unlink)
        self.assertIn("fonts/pl.ttf: it is cut short", self.play(*SCREENSHOT).stderr)

    def test_the_validators_accept_the_desktop_files(self) -> None:
        for pattern, *validator in [("applications/*", "desktop-file-validate"),
                                    ("metainfo/*", "appstreamcli", "validate", "--no-net"),
                                    ("man/man6/*", "mandoc", "-T", "lint", "-W", "warning")]:
            with self.subTest(pattern):
                files = sorted(map(str, (self.prefix / "share").glob(pattern)))
                self.assertTrue(files)
                if not shutil.which(validator[0]):
                    self.skipTest(f"{validator[0]} is not installed")
                result = subprocess.run(validator + files, capture_output=True, encoding="utf-8")
                # AppStream 1.0 warns that there is no home page, and the game has none to give.
                if re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.M) != ["url-homepage-missing"]:
                    self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_desktop_files_name_what_is_installed(self) -> None:
        share = self.prefix / "share"
        metainfo = next(share.glob("metainfo/*")).read_text(encoding="utf-8")
        entry = share / "applications" / re.findall(r'"desktop-id">(.*?)<', metainfo)[0]
        fields = dict(re.findall(r"(\w+)=(.*)", entry.read_text(encoding="utf-8")))
        self.assertTrue((share / f"icons/hicolor/scalable/apps/{fields['Icon']}.svg").exists())
        version = self.play("--version", program=fields["Exec"]).stdout.split()[1]
        self.assertIn(f'<release version="{version}"', metainfo)

    def test_the_manual_pages_have_every_option(self) -> None:
        for program in "scoundrels", "scoundrels-sim":
            page = (self.prefix / f"share/man/man6/{program}.6").read_text()
            usage = self.play("--help", program=program).stdout
            self.assertEqual(set(re.findall(r"Fl -([a-z-]+)", page)),
                             set(re.findall(r"--([a-z-]+)", usage)))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
