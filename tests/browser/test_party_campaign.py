"""Party's campaign: scenes, the formation, results, and carrying on."""

import re

from playwright.sync_api import expect

from tests.browser.party import Party, mod
from tests.serving import Server

BATTLES = ["echoes", "wolves", "toll", "garden", "quarry", "chapel", "pass", "throne"]


def test_the_first_battle_is_won_and_the_campaign_goes_on_after_a_reload(visit):
    player = visit()
    party, page = Party(player), player.page
    party.open_campaign()
    for words in ["For forty days", "This lantern", "She has come"]:
        expect(party.scene).to_contain_text(words)
        party.scene.click()
    party.fight()
    expect(page.get_by_role("note")).to_contain_text("Choose a skill")
    party.skill("Venom Edge").click()
    party.card("Mora").click()
    expect(party.actor).to_have_text("Wren")
    wounded = party.card("Mora").get_attribute("aria-description")
    page.reload()
    expect(party.card("Mora")).to_have_attribute("aria-description", wounded)
    expect(player.log).to_contain_text("Sable: Venom Edge → Mora")

    party.auto.click()
    expect(player.result).to_contain_text("Victory")
    expect(party.scene).to_contain_text("If those were her echoes")
    player.button("Last victory").click()
    expect(page.get_by_role("dialog")).to_contain_text("Learns Eagle Call")

    page.reload()
    expect(party.scene).to_contain_text("If those were her echoes")
    player.link("Home").click()
    expect(page.locator(".hero")).to_contain_text("battle 2 of 8")
    expect(page.locator(".match-row")).to_contain_text("Echoes in the Yard")
    page.locator(".hero .primary").click()
    party.skip_scenes()
    expect(party.card("Wren")).to_contain_text("Lv 2")
    expect(party.card("Wren")).to_contain_text(re.compile(r"[1-9]\d* / \d+ XP"))


def test_a_defeat_goes_back_one_line_and_a_held_result_waits(visit, tmp_path):
    hopeless = "id,enemy,my_team\nechoes,gault@50,wren\n"
    with Server(tmp_path, arguments=mod(tmp_path, battles=hopeless)) as server:
        player = visit(server)
        party, page = Party(player), player.page
        party.first_battle()
        party.auto.click()
        player.result.hover()
        expect(player.result).to_contain_text("Defeat")
        expect(page.get_by_role("timer")).to_have_text("Take your time.")
        page.mouse.move(0, 0)
        expect(party.scene).to_contain_text("She has come")
        page.keyboard.press("Enter")
        expect(party.muster).to_be_visible()


def test_swaps_by_click_drag_and_keyboard_carry_into_the_battle(visit):
    player = visit()
    party, page = Party(player), player.page
    party.open_campaign()
    party.skip_scenes()
    party.card("Cinder").click()
    player.button("Empty slot").click()
    expect(party.slot(0, 4)).to_contain_text("Cinder")
    party.card("Bram").drag_to(party.card("Wren"))
    expect(party.slot(0, 0)).to_contain_text("Bram")
    party.card("Sable").focus()
    for key in ["Enter", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(party.slot(0, 7)).to_contain_text("Sable")
    page.reload()
    party.fight()
    for slot, name in enumerate(["Bram", "", "Wren", "Ansel", "Cinder", "Liora", "Pip", "Sable"]):
        expect(party.slot(0, slot).locator(".combat-unit-name")).to_have_text([name] if name else [])
    player.link("Home").click()
    party.open_campaign()
    player.button("Return to the battle").click()
    expect(party.actor).to_have_text("Sable")


def test_the_story_ends_and_begins_again(visit, tmp_path):
    trivial = "id,enemy\n" + "".join(f"{battle},golem@0.01\n" for battle in BATTLES)
    with Server(tmp_path, arguments=mod(tmp_path, battles=trivial)) as server:
        player = visit(server)
        party, page = Party(player), player.page
        party.open_campaign()
        for _ in BATTLES:
            party.skip_scenes()
            party.fight()
            party.marks.click()
            expect(player.result).to_be_focused()
            page.keyboard.press("Enter")
        party.skip_scenes()
        expect(page.locator(".party-ending")).to_contain_text("Battles won: 8")
        page.locator(".party-ending").get_by_role("button", name="Begin again").click()
        page.get_by_role("dialog").get_by_role("button", name="Begin again").click()
        expect(party.scene).to_contain_text("For forty days")
