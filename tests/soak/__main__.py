"""python -m tests.soak --kills 200"""

import asyncio
import shutil
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from tests.soak.play import soak


def main(
    kills: int = 200,
    seed: int = 0,
    database: Annotated[str, typer.Option(help="An empty one. By default, on SQLite.")] = "",
):
    folder = Path(tempfile.mkdtemp(prefix="turnkeeper-soak-"))
    print(f"The bot's log is in {folder}, which is kept if anything goes wrong.")

    def progress(done):
        if done % 10 == 0:
            print(f"{done} of {kills} kills", flush=True)

    url = database or f"sqlite:///{folder}/soak.db"
    figures, faults = asyncio.run(soak(kills, url, folder, seed, progress))
    for name, figure in (figures | {"faults": len(faults)}).items():
        print(f"{name:<28}{figure:>7}")
    if faults:
        raise SystemExit("\n".join(faults))
    shutil.rmtree(folder)


typer.run(main)
