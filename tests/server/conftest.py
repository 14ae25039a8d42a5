from functools import partial

import pytest

from tests.server.guest import Guest
from tests.serving import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="package")
def on_postgres(tmp_path_factory, postgres):
    with Server(
        tmp_path_factory.mktemp("server"), arguments=["--database", postgres.new_database()]
    ) as running:
        yield running


@pytest.fixture(params=["server", "on_postgres"])
def on_each_database(request, connect):
    """Connects as `connect` does."""
    return partial(connect, request.getfixturevalue(request.param))


@pytest.fixture
def connect(server):
    guests = []

    def connect(to=server, profile=None, owner=False):
        guests.append(Guest(to, profile, to.owner if owner else ""))
        return guests[-1]

    yield connect
    for guest in guests:
        guest.close()
