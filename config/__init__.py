"""Rulesets and translations."""

from pathlib import Path

ROOT = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.name for path in (ROOT / "locales").iterdir() if path.is_dir()))
