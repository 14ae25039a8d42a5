"""A pack's own rules on Arena's screen: a pool that pays, charges, a status of the field, and a wall."""

import pytest
from playwright.sync_api import expect

from tests.browser.arena import Brawler
from tests.games.mods import write_mod
from tests.serving import Server

TABLES = {
    "stats": [
        {"id": "mana", "kind": "pool", "base": 100, "max": 100, "icon": "water-drop", "color": "#6fa8ff"},
        {"id": "might", "kind": "stat", "base": 12, "icon": "fist", "color": "#ffb35c"},
    ],
    "statuses": [
        {"id": "fog", "holder": "field", "fades": "second", "lasts": 900, "max": 1, "icon": "fog"},
        {"id": "stone", "fades": "second", "lasts": 900, "max": 1, "portrait": "golem-head"},
    ],
    "effects": [
        {"id": "rampart", "start": "aim", "width": 4, "radius": 0.3, "solid": "yes", "lifetime": 900}
    ],
    "skills": [
        {
            "id": "echo",
            "cooldown": 200,
            "charges": 2,
            "cost": "mana 60",
            "effect": "spawn(rampart); apply(fog)",
        },
        {"id": "iron_breath", "uses": 3, "effect": "apply(stone, 1, self)"},
    ],
    "text": [{"id": "stats.mana", "en": "Mana"}, {"id": "statuses.fog", "en": "Fog"}],
}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    folder, pack = tmp_path_factory.mktemp("arena"), tmp_path_factory.mktemp("pack")
    write_mod(pack, "arena", **TABLES)
    (pack / "pack.toml").write_text('name = "mod"\nextends = "arena"\n')
    with Server(folder, arguments=["--pack", str(pack)]) as server:
        yield server


def test_a_wall_costs_mana_and_a_charge_and_stops_your_hero(visit, modded):
    ada = Brawler(visit(at=modded))
    ada.practise("Kestrel")
    face = ada.page.locator(".arena-dock .arena-portrait path")
    kestrel = face.get_attribute("d")
    expect(ada.page.locator("[data-stat=might]")).to_have_text("12")
    ada.point_at(-3, 0)
    ada.page.keyboard.press("q")
    expect(ada.page.locator("[data-stat=mana]")).to_have_text("40 / 100")
    expect(ada.key(1)).to_have_accessible_name("Echo Palm 60 Mana Charges: 1")
    expect(ada.key(1)).to_have_attribute("data-state", "barred")
    expect(ada.page.get_by_role("group", name="The field")).to_contain_text("Fog")

    ada.page.keyboard.down("d")
    ada.await_place("x == -3.8")
    ada.page.keyboard.press("e")
    expect(ada.key(2)).to_contain_text("2 left")
    expect(face).not_to_have_attribute("d", kestrel)
    ada.await_place("x == -3.8")
