"""Any unit, skill or status leads to a match that has it."""

import json

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game
from fracas.packs.loader import builtin_pack, load_pack
from tests.packs.tiny import fill

NEW = {
    "statuses": "id,harmful\nnew_boon,\nnew_bane,yes",
    "passives": "id,icon\nnew_trait,star-formation",
}
MODS = {
    "ships": NEW
    | {"ships": "id,hp,cost,skills\nnew_unit,9,2,new_held"}
    | {"skills": "id,effect\nnew_held,damage(target.new_bane)\nnew_skill,damage(2)"},
    "party": NEW
    | {"characters": "id,role,hp,mp,attack,defense,speed,skills\nnew_unit,mage,9,0,9,9,999,new_held"}
    | {"skills": "id,effect,mp,level\nnew_held,damage(target.new_bane),5,20\nnew_skill,damage(2),900,"},
    "dungeon": NEW
    | {"characters": "id,hp,max_hp,combat_skill,explore_skill\nnew_unit,9,9,new_held,mend"}
    | {"skills": "id,kind,effect\nnew_held,combat,damage(2)\nnew_skill,explore,heal(2)"}
    | {"enemies": "id,hp,damage\nnew_foe,_ 7,_ 2", "consumables": "id,timing,effect\nnew_item,any,heal(2)"},
    "blocks": {"statuses": NEW["statuses"], "items": "id,effect\nnew_item,sweep(1)"}
    | {"skills": "id,cost,effect\nnew_skill,900,sweep(1)"},
    "arena": NEW
    | {"heroes": "id,hp,speed,attack\nnew_unit,99,5,new_held", "effects": "id,radius\nnew_shot,2"}
    | {"skills": "id,effect\nnew_held,heal(2)\nnew_skill,heal(3)"},
}
UNITS = {"ships": "ships", "party": "characters", "dungeon": "characters", "arena": "heroes"}


def new_rows(game):
    return [
        (table, line.split(",")[0]) for table, text in MODS[game].items() for line in text.split("\n")[1:]
    ]


def write_mod(game, folder):
    files = {f"{table}.csv": text for table, text in MODS[game].items()}
    return fill(folder, {"pack.toml": f'extends = "{game}"', **files})


def in_hand(game, demo):
    """The first seat's opening view, and the rows of the unit that it begins with."""
    view = plain(fracas.start(game, 1, demo.pack, demo.options).view(0))
    first = demo.options.get("first") or demo.options.get("character") or demo.options.get("preset") or ""
    id = first.split(",")[0] if isinstance(first, str) else first[0]
    return json.dumps([view, demo.pack.rows(UNITS.get(game, "presets")).get(id)])


@pytest.mark.filterwarnings("ignore::fracas.PackWarning")
@pytest.mark.parametrize("game", MODS)
def test_each_new_row_is_in_its_match(game, tmp_path):
    pack = load_pack(write_mod(game, tmp_path / "mod"))
    before = pack.dumps()
    for table, id in new_rows(game):
        demo = find_game(game).playtest(pack, table, id)
        assert f'"{id}"' in in_hand(game, demo), id
        if table in ("statuses", "effects"):
            made = demo.pack.rows("skills")[id]
            assert made["effect"].startswith((f"apply({id},", f"spawn({id})"))
        if table == "enemies":
            assert demo.pack.rows("events")[id]["enemies"] == [id]
        if id == "new_held" and game in ("ships", "arena"):
            assert (demo.pack, demo.options["first"][0]) == (pack, "new_unit")
        if game == "party" and table == "skills":
            caster = demo.pack.rows("characters")[demo.options["first"].split(",")[0]]
            skill = pack.rows(table)[id]
            assert caster["mp"] >= skill["mp"] and demo.options["level"] >= skill["level"]
    assert pack.dumps() == before


@pytest.mark.parametrize("game", MODS)
def test_every_stock_unit_skill_and_status_has_a_match(game):
    rules = find_game(game)
    pack = builtin_pack(rules)
    for table in MODS[game]:
        for id in pack.rows(table):
            demo = rules.playtest(pack, table, id)
            assert fracas.start(game, 1, demo.pack, demo.options).result is None
            # Blocks and Dungeon always rearrange something, so that the row is met at once.
            assert demo.pack is pack or game in ("blocks", "dungeon")


@pytest.mark.parametrize(
    ("table", "id", "hero"),
    [
        ("skills", "echo_blow", "kestrel"),
        ("skills", "bola", "brannoch"),
        ("text", "heroes.vesper.lore", "vesper"),
    ],
)
def test_references_lead_to_the_unit_that_has_a_row(table, id, hero):
    pack = builtin_pack(find_game("arena"))
    demo = find_game("arena").playtest(pack, table, id)
    assert (demo.pack, demo.options) == (pack, {"first": [hero]})
