"""The Windows packages, under Wine, beside the Linux build. run.sh starts this."""

import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import wine
from wine import APP_DATA, BUILD, DRIVE, Window

SOURCE = Path(__file__).resolve().parents[2]
UNPACKED = DRIVE / "我的 游戏"
GAME = UNPACKED / "Frontier Scoundrels" / "scoundrels.exe"
SIM = GAME.with_name("scoundrels-sim.exe")
DATA = APP_DATA / "Roaming" / "frontier-scoundrels"
SETTINGS = {"version": 1, "speed": 400, "tips": False, "timer": 0}
SOFTWARE = {"SDL_RENDER_DRIVER": "software"}  # here Direct3D is emulated twice over
UNSEEN = SOFTWARE | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"}
DEMO = "--demo --games 1 --speed 1000 --seed 7 --players normal,easy --size 640x360".split()


def package(ending):
    return max((BUILD / "dist").glob("*-windows" + ending), key=os.path.getmtime)


def setUpModule():
    unittest.addModuleCleanup(wine.stop_server)
    wine.start_server()
    shutil.rmtree(UNPACKED, ignore_errors=True)
    with zipfile.ZipFile(package(".zip")) as archive:
        archive.extractall(UNPACKED)


def on_linux(*arguments, given=b""):
    return subprocess.run([BUILD / "scoundrels-sim", *arguments], cwd=UNPACKED, input=given,
                          capture_output=True)


def on_windows(*arguments, given=b""):
    return wine.run(SIM, *arguments, cwd=UNPACKED, given=given)


def saved_moves():
    try:
        return json.loads((DATA / "autosave.json").read_bytes())["moves"]
    except FileNotFoundError:
        return []


class Case(unittest.TestCase):
    def setUp(self):
        shutil.rmtree(DATA, ignore_errors=True)
        DATA.mkdir(parents=True)
        (DATA / "settings.json").write_text(json.dumps(SETTINGS))

    def output(self, result):
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertTrue(result.stdout)
        return result.stdout

    def assert_refused(self, result, cause):
        self.assertEqual(result.returncode, 2)
        self.assertIn(cause, result.stderr.decode())


def run_suite(program, cwd, **variables):
    """With the package's DLLs."""
    return wine.run(BUILD / "windows/objects/tests" / program, cwd=cwd,
                    WINEPATH=f"{GAME.parent};{BUILD}/windows/prefix/bin", **variables)


class Engine(Case):
    def test_the_suite_passes(self):
        report = self.output(run_suite("engine/engine-tests.exe", SOURCE))
        print(report.decode().splitlines()[-1], end=" ", flush=True)


class SameGame(Case):
    def test_a_seed_gives_the_same_record_with_every_bot(self):
        for options in ["easy,normal,tough,random --days 3 --seed 18446744073709551615",
                        "pip,quill,tough --variants talents,trick-safes,headlines --seed 3",
                        "hard,master --seed 1",
                        "master,hard,normal --variants talents,trick-safes,headlines --seed 2"]:
            with self.subTest(options):
                play = ["play", "--players", *options.split(), "--save"]
                self.assertEqual(self.output(on_windows(*play, "视窗.json")),
                                 self.output(on_linux(*play, "企鹅.json")))
                self.assertEqual((UNPACKED / "视窗.json").read_bytes(),
                                 (UNPACKED / "企鹅.json").read_bytes())

    def test_the_game_itself_plays_the_same_demo(self):
        with tempfile.TemporaryDirectory() as home:
            theirs = subprocess.run([BUILD / "scoundrels", *DEMO], capture_output=True,
                                    env=UNSEEN | {"XDG_DATA_HOME": home})
        self.assertEqual(self.output(wine.run(GAME, *DEMO, **UNSEEN)), self.output(theirs))

    def test_the_other_commands_print_the_same_bytes(self):
        shutil.copy(SOURCE / "tests/fixtures/finished-game.json", UNPACKED / "旧 存档.json")
        for command in [["verify", "旧 存档.json"], ["coach", "旧 存档.json", "--iterations", "200"],
                        ["cards", "--lang", "zh"], ["solve", "--stop", "heist-pantry"], ["--help"]]:
            with self.subTest(command):
                ours, theirs = (re.sub(rb'"seconds": [\d.]+', b"", self.output(run(*command)))
                                for run in (on_windows, on_linux))
                self.assertEqual(ours, theirs)

    def test_the_pipe_carries_plain_bytes(self):
        lines = '{"kind": "出牌"}\r\n\x1a\n{"kind": "hire"}\n'.encode()
        ours, theirs = (play("pipe", "--seed", "4", given=lines) for play in (on_windows, on_linux))
        self.assertGreater(theirs.stdout.count(b"\n"), 3)
        self.assertEqual((ours.stdout, ours.stderr), (theirs.stdout, theirs.stderr))


class Files(Case):
    def test_chinese_paths_work_and_are_named_in_errors(self):
        picture = UNPACKED / "牌桌 1.png"
        shutil.copy(SOURCE / "docs/example-cards.json", UNPACKED / "牌组.json")
        result = wine.run(GAME, "--scene", "title", "--lang", "zh", "--size", "1280x720", "--cards",
                          "我的 游戏\\牌组.json", "--screenshot", wine.windows_path(picture))
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"))
        self.assert_refused(wine.run(GAME, "--load", "没有.json"), "没有.json: No such file")
        self.assert_refused(on_windows("verify", "."), "Is a directory")

    def test_a_save_spares_the_deck_by_any_spelling(self):
        deck = shutil.copy(SOURCE / "docs/example-cards.json", UNPACKED / "deck.json")
        play = ["play", "--players", "easy,easy", "--cards", "deck.json", "--save"]
        self.assert_refused(on_windows(*play, wine.windows_path(deck).upper()), "would overwrite")
        self.assert_refused(on_windows(*play, "missing\\game.json"), "No such file")
        self.output(on_windows(*play, "NUL"))

    def test_a_second_copy_leaves_the_first_its_files(self):
        with wine.running(GAME, "--players", "easy,human", "--seed", "1", **UNSEEN):
            wine.wait_for("a save", (DATA / "autosave.json").exists)
            self.assertIn(b"another copy", wine.run(GAME, *DEMO, **UNSEEN).stderr)


class Package(Case):
    def headers(self, program):
        return subprocess.run(["x86_64-w64-mingw32-objdump", "-p", program], capture_output=True,
                              text=True, check=True).stdout

    def test_it_needs_no_library_that_windows_lacks(self):
        own = {path.name.lower() for path in GAME.parent.glob("*.dll")}
        wanted = {name.lower() for program in [GAME, SIM, *GAME.parent.glob("*.dll")]
                  for name in re.findall(r"DLL Name: (\S+)", self.headers(program))}
        system = ("advapi32 bcrypt gdi32 imm32 iphlpapi kernel32 msvcrt ole32 oleaut32 setupapi "
                  "shell32 user32 version winmm ws2_32")
        self.assertEqual(wanted - {f"{name}.dll" for name in system.split()}, own)

    def test_the_game_has_no_console_and_still_prints_to_a_pipe(self):
        self.assertRegex(self.headers(GAME), r"Subsystem\s+00000002")
        self.assertRegex(self.output(wine.run(GAME, "--version")), rb"\Ascoundrels [\d.]+\n\Z")

    def test_each_program_has_the_icon(self):
        for program in GAME, SIM:
            icon = subprocess.run(f"wrestool -x -t14 '{program}' | icotool -l -", shell=True,
                                  capture_output=True, text=True).stdout
            self.assertEqual(re.findall(r"--width=(\d+)", icon), "16 24 32 48 64 256".split())

    def test_each_library_has_its_licence_and_each_lgpl_one_its_source(self):
        def bare(name):
            return re.sub(r"^lib|-\d+$", "", name.lower()).replace("_", "-")

        licences = {bare(folder.name): folder for folder in GAME.parent.glob("licences/*/")}
        licences["winpthread"] = licences["mingw-w64"]
        for library in GAME.parent.glob("*.dll"):
            self.assertTrue(any(licences[bare(library.stem)].iterdir()))
        self.assertEqual({name for name, folder in licences.items() if any(folder.glob("*.tar.*"))},
                         {"microhttpd", "qrencode", "unistring"})


class Devices(Case):
    def test_sound_goes_out_through_wasapi(self):
        wine.SOUND.write_bytes(b"")
        with wine.running(GAME, "--size", "640x360", **UNSEEN | {"SDL_AUDIODRIVER": "wasapi"}):
            wine.wait_for("the music", lambda: len(set(wine.SOUND.read_bytes())) > 200)

    def test_a_virtual_pad_works_and_real_ones_are_looked_for(self):
        result = run_suite("windows/press-pad.exe", GAME.parent, WINEDEBUG="+loaddll", **UNSEEN)
        self.output(result)
        self.assertLessEqual({b"hid", b"dinput8"}, set(re.findall(rb"(\w+)\.dll", result.stderr)))

    def test_the_game_asks_not_to_be_stretched_and_fits_at_150_per_cent(self):
        # Wine stretches no window, so only its log shows that the request was understood.
        log = wine.run(GAME, "--version", WINEDEBUG="+graphics").stderr
        self.assertIn(b'dpiAwareness=L"PerMonitorV2"', log)
        scale = ["reg", "add", r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels",
                 "/t", "REG_DWORD", "/d"]
        self.addCleanup(wine.run, *scale, "96")
        wine.run(*scale, "144")
        with wine.running(GAME, **SOFTWARE) as game:
            window = Window(game)
            window.photograph("title-at-150")
            self.assertEqual(window.box()[2:], ["1728", "972"])


def next_clicks():
    """The title's Continue, and the next move, as the Linux build finds them from this save."""
    with tempfile.TemporaryDirectory() as home:
        copy = Path(home) / DATA.name
        copy.mkdir()
        for name in "autosave.json", "settings.json":
            shutil.copy(DATA / name, copy)
        lines = subprocess.run([BUILD / "tests/windows/next-clicks"], capture_output=True,
                               env={"XDG_DATA_HOME": home, "CK_VERBOSITY": "silent"}, text=True,
                               check=True).stdout.splitlines()
    return [[place.split(",") for place in line.split()] for line in lines]


class Playing(Case):
    def play_until(self, window, done):
        idle = 0
        while not done():
            before = saved_moves()
            for place in next_clicks()[1]:
                if saved_moves() == before:
                    window.click(*place)
            idle = 0 if wine.happens(lambda: saved_moves() != before, 1) else idle + 1
            if idle % 3 == 2:
                window.press("Return")  # a showdown waits to be put away
            if idle == 30:
                window.photograph("stuck")
                self.fail("the game takes no more clicks")

    def test_a_game_is_played_by_clicks_and_survives_a_kill(self):
        options = ["--size", "1280x720"]
        with wine.running(GAME, *options, "--players", "human,normal", "--days", "2", "--seed", "5",
                          **SOFTWARE) as game:
            window = Window(game)
            wine.wait_for("a save", (DATA / "autosave.json").exists)
            self.play_until(window, lambda: len(saved_moves()) >= 25)
            window.photograph("table-en")
        before = saved_moves()

        with wine.running(GAME, *options, "--lang", "zh", **SOFTWARE) as game:
            window = Window(game)
            window.photograph("title-zh")
            window.click(*next_clicks()[0][0])
            window.photograph("table-zh")
            self.play_until(window, lambda: any(DATA.glob("finished-*.json")))
            window.photograph("ending-zh")
        finished, = DATA.glob("finished-*.json")
        self.assertEqual(json.loads(finished.read_bytes())["moves"][:len(before)], before)
        self.assertIn("winner", json.loads(self.output(on_linux("verify", finished))))

    def test_a_linux_save_goes_on_through_direct3d(self):
        record = json.loads(self.output(on_linux(
            "play", "--players", "easy,easy", "--save", "/dev/stdout")).splitlines()[0])
        record["moves"] = record["moves"][:40]
        (DRIVE / "半局.json").write_text(json.dumps(record))
        with wine.running(GAME, "--load", "半局.json", "--size", "1280x720",
                          SDL_RENDER_DRIVER="direct3d") as game:
            window = Window(game)
            wine.wait_for("more moves", lambda: len(saved_moves()) > 42)
            window.photograph("direct3d")
        self.assertEqual(saved_moves()[:40], record["moves"])


class Phones(Case):
    def test_a_chromium_phone_joins_and_plays(self):
        variables = {"SCOUNDRELS": str(SOURCE / "tests/windows/as_on_linux.sh"),
                     "WINDOWS_GAME": str(GAME)}
        self.output(subprocess.run([SOURCE / "tests/phones/browser/run.sh", "rivals"],
                                   env=os.environ | variables, capture_output=True,
                                   timeout=5 * wine.PATIENCE))

    def test_a_port_in_use_is_refused(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            address = "127.0.0.1:%d" % taken.getsockname()[1]
            self.assert_refused(wine.run(GAME, "--listen", address, **UNSEEN),
                                f"cannot listen on {address}")


class Installer(Case):
    ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\frontier-scoundrels"
    FOLDER = APP_DATA / "Local" / "Programs" / "Frontier Scoundrels"

    def setUp(self):
        super().setUp()
        shutil.rmtree(self.FOLDER, ignore_errors=True)
        wine.run("reg", "delete", self.ENTRY, "/f")
        for shortcut in self.shortcuts():
            shortcut.unlink()

    def shortcuts(self):
        return [*APP_DATA.rglob("*.lnk"), *(APP_DATA.parent / "Desktop").glob("*.lnk")]

    def is_listed(self):
        return wine.run("reg", "query", self.ENTRY, "/v", "NoRepair").returncode == 0

    def install_by_hand(self, language, locale):
        with wine.running(package("-setup.exe"), LC_ALL=f"{locale}.UTF-8") as installer:
            window = Window(installer)
            for page in "welcome", "folder":
                window.photograph(f"installer-{page}-{language}")
                window.press("Return")
            wine.wait_for("the installer", self.is_listed)
            window.photograph(f"installer-finish-{language}")
            window.press("space")  # not to play now
            window.press("Return")
            self.assertEqual(installer.wait(wine.PATIENCE), 0)

    def uninstall(self):
        wine.run(self.FOLDER / "uninstall.exe", "/S")
        wine.wait_for("the uninstaller", lambda: not self.is_listed())
        self.assertEqual(self.shortcuts(), [])
        self.assertTrue((DATA / "settings.json").exists())

    def test_it_installs_what_the_zip_holds_and_takes_it_all_away(self):
        self.install_by_hand("en", "C")
        installed, unpacked = ({path.relative_to(top) for path in top.rglob("*")}
                               for top in (self.FOLDER, GAME.parent))
        self.assertEqual(installed, unpacked | {Path("uninstall.exe")})
        self.assertEqual([path.stem for path in self.shortcuts()], ["Frontier Scoundrels"] * 2)
        self.output(wine.run(self.FOLDER / GAME.name, *DEMO, **UNSEEN))
        self.uninstall()
        self.assertFalse(self.FOLDER.exists())

    def test_it_speaks_chinese_and_spares_a_running_game_and_other_files(self):
        self.install_by_hand("zh", "zh_CN")
        self.assertEqual([path.stem for path in self.shortcuts()], ["边境狂徒"] * 2)
        mine = self.FOLDER / "我的.txt"
        mine.write_text("mine")
        with wine.running(self.FOLDER / GAME.name, "--seed", "1", **UNSEEN):
            wine.wait_for("a save", (DATA / "autosave.json").exists)
            self.assertEqual(wine.run(package("-setup.exe"), "/S").returncode, 2)
        self.assertEqual(wine.run(package("-setup.exe"), "/S").returncode, 0)
        self.assertEqual([path.stem for path in self.shortcuts()], ["Frontier Scoundrels"] * 2)
        self.uninstall()
        self.assertEqual(list(self.FOLDER.iterdir()), [mine])


if __name__ == "__main__":
    unittest.main()
