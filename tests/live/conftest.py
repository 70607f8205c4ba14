import pytest

from tests.stand_in.process import Host
from tests.stand_in.server import open_stand_in


@pytest.fixture
async def stand_in():
    async with open_stand_in() as stand_in:
        yield stand_in


@pytest.fixture
async def host(stand_in, tmp_path):
    async with Host(stand_in, tmp_path) as host:
        yield host
