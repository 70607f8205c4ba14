"""Fixtures that give an empty database of each kind.

PostgreSQL is the server in TEST_POSTGRES_URL, or else one that is started for the run.
"""

import os
import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import create_engine

from bot.store.database import parse_url


def postgres_binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


@contextmanager
def throw_away_server(binaries, fsync="off"):
    """It listens only on a socket in its own folder, so any number can run side by side."""
    as_root = os.geteuid() == 0
    with tempfile.TemporaryDirectory(prefix="pg-") as folder:
        if as_root:
            shutil.chown(folder, "postgres")

        def run(program, *arguments):
            user = ["runuser", "-u", "postgres", "--"] if as_root else []
            command = [*user, binaries / program, "-D", f"{folder}/data", *arguments]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr

        run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-k {folder} -c listen_addresses= -c fsync={fsync}"
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", options, "start")
        try:
            yield f"postgresql://postgres@/postgres?host={folder}"
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")


@contextmanager
def new_postgres_database(server_url):
    name, url = f"turnkeeper_{uuid.uuid4().hex}", parse_url(server_url)
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as server:
        server.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(database=name).render_as_string(hide_password=False)
        finally:
            server.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@contextmanager
def transaction_pooler(binary, server_url):
    """PgBouncer with fewer connections than its clients have, on a socket in its own folder."""
    url, as_root = parse_url(server_url), os.geteuid() == 0
    target = {"host": url.host, "port": url.port, "user": url.username, "password": url.password}
    server = " ".join(f"{key}={value}" for key, value in (target | url.query).items() if value)
    with tempfile.TemporaryDirectory(prefix="pgb-") as folder:
        if as_root:
            shutil.chown(folder, "postgres")
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = {server}\n[pgbouncer]\nlisten_addr =\nunix_socket_dir = {folder}\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
        )
        command = [binary, *(["-u", "postgres"] if as_root else []), settings]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as pooler:
            try:
                while not Path(folder, ".s.PGSQL.6432").exists():
                    assert pooler.poll() is None, "PgBouncer did not start"
                    time.sleep(0.02)
                yield f"postgresql://postgres@/{url.database}?host={folder}&port=6432"
            finally:
                pooler.terminate()


def give_up(why):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


@pytest.fixture(scope="session")
def postgres_server():
    if url := os.environ.get("TEST_POSTGRES_URL"):
        yield url
    elif binaries := postgres_binaries():
        with throw_away_server(binaries) as url:
            yield url
    else:
        give_up("PostgreSQL is not installed, and TEST_POSTGRES_URL is not set")


@pytest.fixture
def postgres_url(postgres_server):
    with new_postgres_database(postgres_server) as url:
        yield url


@pytest.fixture
def pgbouncer_url(postgres_url):
    binary = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if binary is None:
        give_up("PgBouncer is not installed")
    with transaction_pooler(binary, postgres_url) as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/turnkeeper.db"


@pytest.fixture(params=["sqlite", "postgres"])
def either_url(request):
    """The test runs once on each."""
    return request.getfixturevalue(f"{request.param}_url")
