"""Runs Windows programs under Wine, and works their windows, in the setting that run.sh makes."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

BUILD = Path(os.environ["BUILD_DIR"])
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
APP_DATA = DRIVE / "users" / os.environ["USER"] / "AppData"
SOUND = DRIVE / "sound.raw"  # what the last program played
PATIENCE = 60  # seconds, after which a wait is taken for a hang


def start_server():
    """It stays up between programs, until stop_server()."""
    DRIVE.parent.mkdir(exist_ok=True)
    (Path.home() / ".asoundrc").write_text(
        f'pcm.!default {{ type file, file "{SOUND}", slave.pcm null }}\n')
    subprocess.run(["wineserver", "--persistent"], check=True)
    # Wine's own services would inherit the pipes of the first program, and hold them open.
    for command in ["wineboot"], ["winecfg", "-v", "win10"]:
        subprocess.run(["wine", *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                       check=True)


def stop_server():
    subprocess.run(["wineserver", "--kill"])
    subprocess.run(["wineserver", "--wait"])


def windows_path(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def run(program, *arguments, cwd=DRIVE, given=b"", **variables):
    return subprocess.run(["wine", program, *arguments], cwd=cwd, env=os.environ | variables,
                          input=given, capture_output=True, timeout=10 * PATIENCE)


@contextmanager
def running(program, *arguments, **variables):
    """Kills it at the end, as a crash would."""
    with subprocess.Popen(["wine", program, *arguments], cwd=DRIVE,
                          env=os.environ | variables) as process:
        try:
            yield process
        finally:
            process.kill()


def happens(condition, seconds):
    deadline = time.monotonic() + seconds
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def wait_for(what, condition):
    found = happens(condition, PATIENCE)
    assert found, f"gave up waiting for {what}"
    return found


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


class Window:
    def __init__(self, process):
        self.id = wait_for("a window", lambda: xdotool(
            "search", "--all", "--onlyvisible", "--pid", process.pid, "--name", "").split())[-1]
        xdotool("windowfocus", self.id)

    def box(self):
        fields = dict(line.split("=")
                      for line in xdotool("getwindowgeometry", "--shell", self.id).split())
        return [fields[name] for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def click(self, x, y):
        """After a pause, or the game would take it for half of a double click."""
        xdotool("mousemove", "--window", self.id, x, y, "sleep", 0.55, "click", 1)

    def press(self, key):
        xdotool("key", key)

    def photograph(self, name):
        time.sleep(1.5)
        subprocess.run(f"xwdtopnm -quiet Xvfb_screen0 | pamcut {' '.join(self.box())} | "
                       f"pnmtopng >{name}.png", shell=True, check=True)
