"""A private 1920x1080 X server with no GPU, and the programs that run on it, seen from outside."""

import json
import mmap
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Iterator

WIDTH, HEIGHT = 1920, 1080
PATIENCE_SECONDS = 30

# Screens are compared by the mean brightness of short runs of pixels, in every twelfth row. That
# hides the grain of a JPEG, and shows anything as large as a card's coin.
ROW_BYTES, RUN_BYTES, ROW_STEP = 4 * WIDTH, 4 * 32, 12
TOLERANCE = 16


def look_alike(rows: bytes, other: bytes) -> bool:
    return all(abs(sum(rows[at:at + RUN_BYTES]) - sum(other[at:at + RUN_BYTES]))
               <= TOLERANCE * RUN_BYTES * 3 / 4 for at in range(0, len(rows), RUN_BYTES))


def cpu_seconds(pid: int) -> float:
    """Of all the threads that are still running."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


@contextmanager
def stopped_afterwards(process: "subprocess.Popen[bytes]") -> Iterator["subprocess.Popen[bytes]"]:
    with process:
        try:
            yield process
            if process.poll():
                raise RuntimeError(f"{process.args!r} failed")
        finally:
            process.terminate()


class Desktop(ExitStack):
    def __init__(self, scale: int = 1) -> None:
        """A larger one runs programs, but its screen cannot be watched."""
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.data = self.folder / "frontier-scoundrels"
        server = self.enter_context(stopped_afterwards(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH * scale}x{HEIGHT * scale}x24",
             "-br", "-noreset", "-nolisten", "tcp", "-fbdir", str(self.folder)],
            stdout=subprocess.PIPE)))
        assert server.stdout
        # With the dummy audio driver, music is decoded and mixed as if there were a speaker.
        self.environment = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}",
                            "XDG_DATA_HOME": str(self.folder), "SDL_VIDEODRIVER": "x11",
                            "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
                            "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        with open(self.folder / "Xvfb_screen0", "rb") as screen:
            self.screen = mmap.mmap(screen.fileno(), 0, access=mmap.ACCESS_READ)

    @contextmanager
    def running(self, command: list[str]) -> Iterator["subprocess.Popen[bytes]"]:
        with stopped_afterwards(subprocess.Popen(command, env=self.environment,
                                                 stdout=subprocess.DEVNULL)) as process:
            yield process

    def output(self, command: list[str]) -> str:
        return subprocess.check_output(command, env=self.environment, text=True)

    def wait_until_lit(self, lit: bool) -> None:
        """Watches a pixel in the middle of the last row but nine, which is black until drawn on."""
        at = len(self.screen) - 4 * (9 * WIDTH + WIDTH // 2)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while any(self.screen[at:at + 3]) != lit:
            if time.monotonic() > deadline:
                raise TimeoutError("the screen did not change")
            time.sleep(0.0005)

    def sample(self) -> bytes:
        """Some rows of the screen, with the unused byte of each pixel cleared."""
        first = len(self.screen) - HEIGHT * ROW_BYTES
        rows = bytearray().join(self.screen[at:at + ROW_BYTES] for at in
                                range(first, len(self.screen), ROW_STEP * ROW_BYTES))
        rows[3::4] = bytes(len(rows) // 4)
        return bytes(rows)

    def time_of_showing(self, wanted: bytes) -> float:
        """When the screen first looks like an earlier sample, by time.monotonic()."""
        self.wait_until_lit(True)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (now := time.monotonic()) < deadline:
            if look_alike(self.sample(), wanted):
                return now
            time.sleep(0.002)
        raise TimeoutError("the screen never looked whole")

    def minimise(self) -> None:
        """Unmaps the window, as a window manager would."""
        self.output(["xdotool", "search", "--name", "Frontier Scoundrels", "windowunmap", "--sync"])

    def empty_data_folder(self) -> None:
        shutil.rmtree(self.data, ignore_errors=True)

    def set_settings(self, settings: dict[str, int]) -> None:
        self.data.mkdir(exist_ok=True)
        (self.data / "settings.json").write_text(json.dumps(settings))
