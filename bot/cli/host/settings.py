"""The operator's settings: from options, the environment or `.env`, in that order."""

import codecs
import re
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.store.shards import Shards

DISCORD_API = "https://discord.com/api/v10"
ENV_FILES = (".env", ".env.txt")
"""Notepad adds `.txt` unless it is told not to."""
MAX_SHARDS = 100_000
WHERE_TOKEN = "Copy it from your application's Bot page at https://discord.com/developers."
TOKEN_REJECTED = f"Discord rejected DISCORD_TOKEN. {WHERE_TOKEN}"


class SetupError(Exception):
    """The message is one line for the operator."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        extra="ignore", env_ignore_empty=True, str_strip_whitespace=True
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite:///turnkeeper.db")
    discord_api_url: str = DISCORD_API
    shards: str = ""
    shard_count: str = ""
    metrics_port: str = ""
    keep_finished_days: str = ""
    keep_removed_days: str = ""
    privacy_contact: str = ""
    privacy_url: str = ""

    @property
    def database(self) -> str:
        return self.database_url.get_secret_value()

    def token(self) -> str:
        # Docker's --env-file and Windows' `set` keep the quotes.
        token = self.discord_token.get_secret_value().strip("\"' ").removeprefix("Bot ")
        if not token:
            raise SetupError(f"DISCORD_TOKEN is not set in the environment or .env. {WHERE_TOKEN}")
        if not re.fullmatch(r"[!-~]+", token):
            raise SetupError(f"DISCORD_TOKEN has characters that no token has. {WHERE_TOKEN}")
        return token

    def api(self) -> str:
        try:
            url = urlsplit(self.discord_api_url)
            if url.scheme in ("http", "https") and url.hostname and not url.username:
                return self.discord_api_url.rstrip("/")
        except ValueError:
            pass
        raise SetupError(f"DISCORD_API_URL should look like {DISCORD_API}.")

    def own_metrics_port(self) -> int | None:
        text = self.metrics_port
        return _number(text, range(1, 65_536), "METRICS_PORT") if text else None

    def days(self, name: str) -> timedelta | None:
        text = getattr(self, name)
        return timedelta(_number(text, range(1, 36_501), name.upper())) if text else None

    def own_shards(self) -> Shards:
        if self.shards and not self.shard_count:
            raise SetupError("--shards needs --shard-count, as in --shards 0,1 --shard-count 4.")
        count = _number(self.shard_count or "1", range(1, MAX_SHARDS + 1), "--shard-count")
        given = self.shards.split(",") if self.shards else ()
        ids = {_number(text, range(count), "Each of --shards") for text in given}
        return Shards(tuple(sorted(ids)) if len(ids) < count else (), count)


def load_settings(**options: str | None) -> Settings:
    given = {name: value for name, value in options.items() if value is not None}
    file = next((path for path in map(Path, ENV_FILES) if path.is_file()), None)
    try:
        encoding = _encoding(file.read_bytes()) if file else None
        return Settings(_env_file=file, _env_file_encoding=encoding, **given)  # type: ignore[arg-type]
    except (OSError, UnicodeError) as error:
        raise SetupError(f"Cannot read {file}: {error}") from None


def _encoding(data: bytes) -> str:
    """Any of those that Notepad and PowerShell save in."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "latin-1"
    return "utf-8-sig"


def _number(text: str, allowed: range, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()) or int(text) not in allowed:
        raise SetupError(
            f"{what} must be a number from {allowed[0]} to {allowed[-1]}, not {text!r}."
        )
    return int(text)
