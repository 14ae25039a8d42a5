"""A folder on a ruleset is served as a game of its own, and so is each template."""

import shutil
import time

import pytest

from fracas.kernel.registry import find_game
from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack
from tests.server.designer import Designer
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
    with Server(folder, arguments=["--pack", "mine", "--pack", "untitled", "--pack", "line"]) as running:
        yield running


def test_folders_and_templates_are_listed_with_titles(served, connect):
    games = {game["name"]: game for game in connect(served).http.get("/api/games").json()}
    assert [name for name, game in games.items() if game["ruleset"]] == ["battle"]
    assert [pack["cover"] for pack in games["ships"]["packs"]] == [None]
    titles = {pack["name"]: pack["cover"] and pack["cover"]["title"] for pack in games["battle"]["packs"]}
    assert [*titles] == ["mine", "untitled", "line", "battle", "deck", "monsters"]
    assert titles["battle"] is None
    assert set(titles["untitled"].values()) == {"untitled"}
    assert len(set(titles["deck"].values())) == 3
    assert titles["mine"] == {language: f"{title} (mine)" for language, title in titles["deck"].items()}


@pytest.mark.parametrize(
    ("pack", "options"),
    [("mine", {"second": "tick"}), ("line", {}), ("monsters", {"first": "gale_hawk", "second": "moss_toad"})],
)
def test_a_match_against_the_usual_bot_is_continued_and_replayed(served, connect, pack, options):
    first = connect(served)
    made = first.ask("create", game="battle", pack=pack, options=options)
    assert [seat["bot"] for seat in made["update"]["seats"]] == [None, "smart"]
    first.drop()
    (listed,) = first.http.get("/api/matches").json()
    again = connect(served)
    assert again.ask("join", room=listed["room"], token=listed["token"])["pack_name"] == pack
    result = again.play_out()["result"]
    replay = first.http.get(f"/api/matches/{listed['room']}/replay").text
    assert first_difference(read_replay(replay), restore_pack) is None
    assert first.http.get(f"/api/matches/{listed['room']}/screening").json()["result"] == result


@pytest.mark.parametrize("pack", ["mine", "line"])
@pytest.mark.parametrize("first", ["open", "random"])
def test_someone_in_a_seat_that_never_decides_sees_the_match_to_its_end(served, connect, pack, first):
    idle = connect(served)
    made = idle.ask("create", game="battle", pack=pack, options={}, seats=[first, "me"])
    if first == "open":
        friend = connect(served)
        friend.ask("join", room=made["room"])
        friend.send(0, [{"verb": "begin" if pack == "line" else "resign"}])
    idle.until(lambda update: update["result"])
    assert not any(update["choices"] for update in idle.updates)


def test_the_studio_works_on_a_folder(served, connect):
    studio = Designer(served)
    packs = {pack["name"]: pack for pack in studio.ask("GET", "/packs")}
    assert [*packs] == ["mine", "untitled"]
    path = f"/packs/{packs['mine']['key']}"
    assert studio.edit(packs["mine"], "units", "tick", hp="lots")["faults"]
    assert not studio.edit(packs["mine"], "units", "tick", hp="3")["faults"]

    demo = studio.ask("POST", f"{path}/playtest", json={"table": "units", "id": "tick"})
    units = connect(served, owner=True).ask("create", game="battle", **demo)["update"]["view"]["units"]
    assert "tick" in [unit["kind"] for unit in units]

    cells = {"first": "plain", "second": "tick", "do": "wait(0)", "expect": "target.hp < 10"}
    studio.edit(packs["mine"], "tests", "edited", **cells)
    verdicts = studio.ask("GET", f"{path}/tests")["verdicts"]
    assert [each["ok"] for each in verdicts if each["id"] == "edited"] == [True]

    sides = {"first": "plain", "second": "tick"}
    lab = studio.ask(
        "POST", f"{path}/lab", json={"tool": "diff", "options": sides, "bot": "reference", "precision": 0.5}
    )
    while lab["running"]:
        time.sleep(0.1)
        lab = studio.ask("GET", f"{path}/lab")
    assert lab["problem"] is None
    assert [cell["id"] for cell in studio.ask("GET", f"{path}/lab/report.json")["cells"]] == [
        "tick",
        "edited",
    ]
