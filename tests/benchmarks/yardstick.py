"""PyPI's `diplomacy`. It is AGPL, so it gets an environment and a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

ROOT = Path(__file__).parents[2]
HOME = ROOT / ".tools" / "yardstick"
PACKAGES = ("diplomacy==1.1.2", "resvg-py==0.5.0")


def install():
    python = HOME / ("Scripts" if os.name == "nt" else "bin") / "python"
    if uv := os.environ.get("UV") or shutil.which("uv"):
        _run(uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, HOME)
        _run(uv, "pip", "install", "--quiet", "--python", python, *PACKAGES)
    else:
        _run(sys.executable, "-m", "venv", HOME)
        _run(python, "-m", "pip", "install", "--quiet", *PACKAGES)
    return python


class Yardstick(subprocess.Popen):
    """Plays one game each time that it is asked, so that both sides meet the same drift."""

    def __init__(self):
        command = install(), "-m", "tests.benchmarks.yardstick_games"
        super().__init__(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True)

    def play(self):
        print(file=self.stdin, flush=True)
        self._ms = json.loads(self.stdout.readline())

    def figures(self):
        ms = self._ms
        return {
            "yardstick_order_us": ms["order"] * 1000,
            "yardstick_map_ms": ms["map"],
            "yardstick_turn_ms": ms["load"] + ms["resolve"] + ms["save"] + ms["map"],
        }


def _run(*command):
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
