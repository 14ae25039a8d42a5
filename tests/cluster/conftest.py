import pytest

from tests.server.guest import Guest
from tests.serving import Cluster


@pytest.fixture
def connect():
    guests = []

    def connect(server, profile=None, owner=False):
        guests.append(Guest(server, profile, server.owner if owner else ""))
        return guests[-1]

    yield connect
    for guest in guests:
        guest.close()


@pytest.fixture
def pair(tmp_path, postgres):
    with Cluster(tmp_path, postgres.new_database(), 2) as servers:
        yield servers
