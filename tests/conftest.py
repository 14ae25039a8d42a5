import pytest

from fracas.kernel import registry


@pytest.fixture(scope="module", autouse=True)
def only_installed_games_remain():
    """A game that one file registers must not be among the next file's."""
    yield
    for name in registry._games.keys() - registry._installed().keys():
        del registry._games[name]


@pytest.fixture(scope="session")
def postgres():
    from scripts.postgres import PostgreSQL

    with PostgreSQL() as running:
        yield running
