"""A folder on a ruleset is served as a game of its own, and so is each template."""

import shutil

import pytest

from fracas.kernel.registry import find_game
from tests.serving import Server

TEMPLATES = find_game("battle").templates


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("folders")
    shutil.copytree(TEMPLATES["deck"], folder / "mine")
    (folder / "mine/pack.toml").write_text('game = "battle"\n')
    shutil.copytree(find_game("battle").pack_folder, folder / "untitled")
    (folder / "untitled/pack.toml").write_text('game = "battle"\n')
    (folder / "untitled/text.csv").unlink()
    with Server(folder, arguments=["--pack", "mine", "--pack", "untitled"]) as running:
        yield running


def test_folders_and_templates_are_listed_with_titles(served, connect):
    games = {game["name"]: game for game in connect(served).http.get("/api/games").json()}
    assert [name for name, game in games.items() if game["ruleset"]] == ["battle"]
    assert [pack["title"] for pack in games["ships"]["packs"]] == [None]
    titles = {pack["name"]: pack["title"] for pack in games["battle"]["packs"]}
    assert [*titles] == ["mine", "untitled", "battle", *TEMPLATES]
    assert titles["battle"] is None
    assert set(titles["untitled"].values()) == {"untitled"}
    assert len(set(titles["deck"].values())) == 3
    assert titles["mine"] == {language: f"{title} (mine)" for language, title in titles["deck"].items()}
