"""Where the rulesets and translations are."""

from pathlib import Path

# A wheel carries the repository's `config/` in here, so that it installs no package of that name.
_IN_A_WHEEL = Path(__file__).with_name("data")

ROOT = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else Path(__file__).parents[2] / "config"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.name for path in (ROOT / "locales").iterdir() if path.is_dir()))
