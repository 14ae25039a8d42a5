"""What a pack declares, on a battle's screen, and a log's numbers opened."""

import re

import pytest
from playwright.sync_api import expect

import fracas
from fracas.kernel.replay import Recorder
from tests.browser.legibility import too_small
from tests.browser.party import Party, mod
from tests.browser.player import PHONE
from tests.serving import Server

TABLES = {
    "stats": """id,kind,holder,base,max,triggers
energy,pool,,,100,"on(hit, gain(energy, 20))"
potions,pool,side,2,9,
""",
    "statuses": """id,holder,fades,lasts,portrait
rain,field,round,5,
enraged,,,,minotaur
""",
    "skills": """id,cost,uses,targets,effect
storm,potions 1,3,one,"strike(100%); apply(rain); apply(enraged, 1, self)"
defend,energy 50,,,
""",
    "passives": 'id,triggers\nguardian,"before(ally.hurt, redirect(self))"\n',
    "characters": "id,passives,skills\ngolem,guardian,\nsable,,storm\n",
    "battles": 'id,enemy,my_team\nechoes,"wolf, golem",sable@3\n',
    "text": """id,en
skills.storm,Storm
stats.energy,Energy
stats.potions,Potions
statuses.rain,Rain
statuses.enraged,Enraged
passives.guardian,Guardian
""",
}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    with Server(folder, arguments=mod(folder, **TABLES)) as server:
        yield server


def begin(player):
    party = Party(player)
    party.open("Single battle")
    player.button("Echoes in the Yard").click()
    expect(party.actor).to_have_text("Sable")
    return party


def test_a_packs_own_rules_are_shown_and_a_hit_is_explained_by_mouse_and_keyboard(visit, modded):
    player = visit(modded, speed="fast")
    party, page = begin(player), player.page
    portrait = party.card("Sable").locator(".combat-portrait path")
    calm = portrait.get_attribute("d")
    expect(party.skill("Storm")).to_contain_text("1 Potions3 left")
    expect(party.skill("Defend")).to_contain_text("Needs 50 Energy")

    party.skill("Storm").click()
    party.slot(1, 0).get_by_role("button").click()
    expect(player.log).to_contain_text(re.compile("Guardian: .*Golem takes the place of"))
    expect(player.log).to_contain_text("Sable spends 1 Potions, 1 left")
    expect(party.card("Sable").locator('[data-stat="energy"]')).to_have_text("20 / 100")
    expect(page.locator('[data-stat="potions"]')).to_have_text(["Potions 2", "Potions 1"])
    expect(page.get_by_role("group", name="The field")).to_have_text(re.compile(r"Rain [45]"))
    expect(portrait).not_to_have_attribute("d", calm)
    assert portrait.get_attribute("d")
    expect(party.skill("Storm")).to_contain_text("2 left")

    dialog = page.get_by_role("dialog", name="How it was reached")
    hit = player.log.get_by_text(re.compile(r"Golem loses \d+ HP"))
    lost = re.search(r"\d+", hit.inner_text())[0]
    hit.click()
    expect(dialog.locator("summary").first).to_have_text(f"Storm {lost}")
    expect(dialog.get_by_text("The casters' total attack")).to_be_visible()
    page.keyboard.press("Escape")

    player.log.focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(dialog).to_contain_text("Sable spends 1 Potions")
    expect(dialog.locator(".combat-reason-line").first).to_have_text("Storm −1")
    expect(party.skill("Storm")).to_contain_text("2 left")


def test_a_number_in_a_replay_file_is_explained_by_touch(visit, tmp_path):
    """Dungeon's log begins with lines of the screen's own, so its places differ from the server's."""
    recorder = Recorder(fracas.start("dungeon", 1))
    bot, hits = fracas.seat_bot(recorder.match, 0, "smart"), []
    while not hits:
        events = recorder.send(0, bot.choose())
        hits = [event for event in events if event.type == "damage"]
    file = tmp_path / "run.fracas.json"
    file.write_text(recorder.replay().dumps())

    player = visit(**PHONE)
    page = player.page
    page.get_by_label("Open a replay file").set_input_files(file)
    page.get_by_role("slider").press("End")
    player.button("Log").tap()
    assert too_small(page) == []
    player.log.get_by_role("button", name="Explain").last.tap()
    line = page.get_by_role("dialog").locator(".combat-reason-line").first
    expect(line).to_have_text(re.compile(rf" {hits[-1].amount:g}$"))
