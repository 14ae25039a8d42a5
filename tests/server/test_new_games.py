"""New game, in the Studio."""

import pytest

from tests.server.designer import Designer
from tests.serving import Server


def covers(guest):
    games = guest.http.get("/api/games").json()
    return {pack["name"]: pack["cover"] for game in games for pack in game["packs"] if pack["cover"]}


def test_each_starter_makes_a_game_with_a_card_that_outlasts_the_server(tmp_path, connect):
    names = {
        "deck": "地下城：Ⅱ/卡牌",
        "line": "=1+1",
        "monsters": "<b>Pets</b>",
        "party": "CON",
        "battle": "Mine",
    }
    with Server(tmp_path) as server:
        studio, shipped = Designer(server), covers(connect(server))
        assert [each["name"] for each in studio.ask("GET", "/starters")] == [*names]
        for part in ("icon", "color", "backdrop"):
            assert len({str(cover[part] or "") for cover in shipped.values()} - {""}) == 3
        assert [len({*cover["tagline"].values()}) for cover in shipped.values()] == [3, 3, 3]
        for starter, name in names.items():
            made = studio.ask("POST", "/games", json={"starter": starter, "name": name})
            assert (made["name"], made["faults"], made["can_undo"]) == (name, [], False)
        studio.edit(made, "cover", "standard", color="#123456", icon="campfire")
        studio.edit(made, "text", "game.tagline", **{"zh-Hant": "我的"})
        assert covers(connect(server)) == shipped
    with Server(tmp_path) as server:
        found = covers(connect(server, owner=True))
        assert [{*found[name]["title"].values()} for name in names.values()] == [
            {each} for each in names.values()
        ]
        assert (found["Mine"]["color"], found["Mine"]["tagline"]["zh-Hant"]) == ("#123456", "我的")
        assert (found["Mine"]["run"], found["Mine"]["friends"], found["deck"]["friends"]) == (
            False,
            "fight",
            None,
        )


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("names")) as server:
        designer = Designer(server)
        designer.ask("POST", "/games", json={"starter": "battle", "name": "Mine"})
        yield designer


@pytest.mark.parametrize(
    ("starter", "name", "code"),
    [
        ("battle", " \t", "bad_name"),
        ("battle", "x" * 61, "bad_name"),
        *(("battle", name, "name_taken") for name in ("mine", "Ships", "DECK", "wild bout", "灵兽对决")),
        ("ships", "Boats", "unknown_name"),
        ("../deck", "Cards", "unknown_name"),
    ],
)
def test_a_bad_name_or_starter_makes_nothing(studio, starter, name, code):
    reply = studio.http.post("/games", json={"starter": starter, "name": name})
    assert reply.is_client_error and f'"{code}"' in reply.text
    assert [pack["name"] for pack in studio.ask("GET", "/packs")] == ["Mine"]
