import re
from pathlib import Path
from zipfile import ZipFile

from hatchling.build import build_wheel

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_file_of_the_packages(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        shipped = set(wheel.namelist())
    sources = {
        re.sub("^config/", "engines/core/data/", file.relative_to(ROOT).as_posix())
        for package in ("bot", "config", "engines")
        for file in (ROOT / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    assert {Path(name).suffix for name in sources} >= {".yaml", ".ftl", ".html", ".css", ".js"}
    assert sources - shipped == set()
    assert {name.split("/")[0] for name in shipped if "dist-info" not in name} == {"bot", "engines"}
