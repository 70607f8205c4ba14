FROM python:3.12-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/turnkeeper \
    UV_PYTHON_DOWNLOADS=never \
    UV_COMPILE_BYTECODE=1 \
    UV_NO_CACHE=1
WORKDIR /src
# The libraries come first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY config config
COPY engines engines
RUN uv sync --locked --no-dev --extra postgres --no-editable

FROM python:3.12-slim-bookworm
RUN useradd --uid 10001 --no-log-init --no-create-home turnkeeper \
    && install -d -o turnkeeper -g turnkeeper -m 700 /data
COPY --from=build /opt/turnkeeper /opt/turnkeeper
ENV PATH=/opt/turnkeeper/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TURNKEEPER_IMAGE=1
USER 10001
# The default database is turnkeeper.db in the working folder, so mount a disk there.
# It is not declared as a volume, because some hosts reject that instruction.
WORKDIR /data
HEALTHCHECK --interval=60s --timeout=40s --start-period=120s CMD ["turnkeeper", "doctor"]
ENTRYPOINT ["turnkeeper"]
CMD ["run"]
