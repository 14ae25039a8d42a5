import pytest

from fracas.kernel import registry
from tests.lab.coins import Coins


@pytest.fixture
def tosses():
    registry.register(Coins())
    yield
    del registry._games[Coins.name]
