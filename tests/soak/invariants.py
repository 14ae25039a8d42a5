"""What must hold of each game's view at any moment."""


def units(each):
    for unit in each:
        assert 0 <= unit["hp"] <= unit["max_hp"], unit
        assert unit.get("alive", unit["hp"] > 0) == (unit["hp"] > 0), unit
        assert unit.get("shield", 0) >= 0 and all(held["stacks"] > 0 for held in unit["statuses"]), unit


def ships(view, pack):
    units(view["ships"])
    assert view["round"] <= view["last_round"]
    assert all(ability["wait"] >= 0 for ship in view["ships"] for ability in ship["abilities"])
    if view["stage"] == "battle":
        assert {ship["side"] for ship in view["ships"] if ship["alive"]} == {0, 1}


def party(view, pack):
    fighters = view["fighters"]
    units(fighters)
    assert all(0 <= each["mp"] <= each["max_mp"] for each in fighters)
    assert len({(each["side"], each["slot"]) for each in fighters}) == len(fighters)
    assert set(view["order"]) <= {each["unit"] for each in fighters if each["alive"]}


def dungeon(view, pack):
    hero = view["hero"]
    units(filter(None, (hero, view["foe"])))
    assert min(hero[name] for name in ("armor", "xp", "supply", "currency")) >= 0
    assert hero["hp"] > 0 or view["stage"] == "over"
    assert 1 <= view["floor"] <= len(pack.tables["floors"])


def blocks(view, pack):
    (settings,) = pack.tables["settings"]
    for board in view["boards"]:
        assert all(
            len(row) == settings["columns"] and "." in row for row in board["rows"] if "#" not in row
        ), board
        assert board["tick"] <= view["tick"] and board["charge"] >= 0
        assert all(queued["rows"] > 0 for queued in board["incoming"])
        own = sum(cell not in ".#" for row in board["rows"] for cell in row)
        assert own <= 4 * board["pieces"]


def arena(view, pack):
    units(view["units"])
    ground = pack.rows("maps")[view["map"]]
    for unit in view["units"]:
        assert abs(unit["x"]) <= ground["width"] / 2 and abs(unit["y"]) <= ground["height"] / 2, unit
    assert len({effect["serial"] for effect in view["effects"]}) == len(view["effects"])
