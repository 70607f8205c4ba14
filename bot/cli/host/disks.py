"""Whether a SQLite file is on a disk that its host throws away."""

import os
from pathlib import Path

EPHEMERAL_HOSTS = {
    "DYNO": "Heroku",
    "RAILWAY_PROJECT_ID": "Railway",
    "RAILWAY_ENVIRONMENT": "Railway",
    "RENDER": "Render",
    "FLY_APP_NAME": "Fly.io",
    "K_SERVICE": "Cloud Run",
    "KOYEB_APP_NAME": "Koyeb",
    "KUBERNETES_SERVICE_HOST": "Kubernetes",
    "TURNKEEPER_IMAGE": "Docker",
}
"""A variable that each sets. There, only what is mounted outlives the container."""


def ephemeral_warning(file: Path | None) -> str | None:
    host = next((name for key, name in EPHEMERAL_HOSTS.items() if os.environ.get(key)), None)
    if file is None or host is None:
        return None
    # Heroku has no lasting disk, though it mounts its ephemeral one.
    if host != "Heroku" and any(map(os.path.ismount, file.resolve().parents[:-1])):
        return None
    return (
        f"{file.resolve()} is on an ephemeral disk, so every game is lost when {host} replaces "
        "this container. Mount a volume at its folder, or set DATABASE_URL to PostgreSQL."
    )
