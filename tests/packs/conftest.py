import pytest

from fracas.kernel import registry
from tests.packs.tiny import FILES, Tiny, fill


@pytest.fixture
def game(tmp_path):
    tiny = Tiny()
    tiny.pack_folder = fill(tmp_path / "builtin", FILES)
    registry.register(tiny)
    yield tiny
    del registry._games[tiny.name]


@pytest.fixture
def copy(game, tmp_path):
    """The game's pack in a new folder, with these CSV tables replaced, or left out if None."""
    return lambda **tables: fill(tmp_path / "copy", FILES | as_files(tables))


@pytest.fixture
def mod(game, tmp_path):
    """A pack that extends the game's with these CSV tables."""
    return lambda **tables: fill(tmp_path / "mod", {"pack.toml": 'extends = "tiny"'} | as_files(tables))


def as_files(tables):
    return {f"{name}.csv": content for name, content in tables.items()}
