"""What a newcomer to Ships needs: to read before buying, to keep their choices, and to see every control."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.player import DESKTOP, PHONE, Player
from tests.choreography.mods import write_mod
from tests.serving import Server


@pytest.fixture(scope="module")
def two_packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    with Server(folder, arguments=["--pack", write_mod(folder / "whaler")]) as server:
        yield server


def overlap(first: Locator, second: Locator) -> bool:
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        a[start] < b[start] + b[length] and b[start] < a[start] + a[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def open_shop(player: Player) -> Player:
    player.set_up("Advanced")
    player.button("Start").click()
    return player


def test_the_shop_explains_statuses_and_has_the_codex(visit):
    player = open_shop(visit())
    player.tile("Minelayer").hover()
    time_bomb = player.page.locator("aside .ships-ability", has_text="Apply Time Bomb").locator(
        ".combat-trait p"
    )
    expect(time_bomb).to_have_count(2)
    explanation = time_bomb.last.inner_text()
    player.button("Codex").click()
    player.choose("Codex", "Statuses")
    expect(player.page.get_by_role("dialog").get_by_text(explanation, exact=True)).to_be_visible()


def test_on_a_phone_a_tap_reads_and_a_button_buys(visit):
    player = open_shop(visit(**PHONE))
    player.tile("Ironclad").tap()
    player.tile("Frigate").tap()
    expect(player.page.locator("aside h3")).to_have_text("Frigate")
    player.button("Buy").tap()
    expect(player.page.locator(".ships-purse")).to_have_text("15 of 17 left")
    expect(player.button("Remove")).to_have_count(1)


def test_the_seats_outlast_a_change_of_pack_and_the_pack_a_reload(visit, two_packs):
    player = visit(two_packs)
    page = player.page
    player.set_up("Battle", first="Normal bot", second="Person")
    player.choose("Pack", "ships")
    page.wait_for_load_state("networkidle")
    expect(page.get_by_role("group", name="Side A").get_by_label("Normal bot")).to_be_checked()
    expect(page.get_by_role("group", name="Side B").get_by_label("Person")).to_be_checked()
    page.reload()
    expect(page.get_by_role("radio", name="ships")).to_be_checked()


def test_scenario_results_stay_with_their_pack(visit, two_packs):
    player = visit(two_packs, owner=True)
    page = player.page
    player.link("Test").click()
    with page.expect_download() as download:
        player.button("Save the sample").click()
    one_row = b"\n".join(download.value.path().read_bytes().splitlines()[:2])
    page.get_by_label("Open .csv").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": one_row}
    )
    expect(page.locator(".ships-scenario")).to_have_count(1)
    player.choose("Pack", "ships")
    expect(page.locator(".ships-scenario")).to_have_count(0)
    player.choose("Pack", "whaler")
    expect(page.locator(".ships-scenario")).to_have_count(1)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_all_of_a_boss_s_actions_are_in_sight_and_clear_of_their_cooldowns(visit, device):
    player = visit(**device)
    player.set_up("Sandbox")
    player.button("Clear").first.click()
    player.tile("Leviathan").click()
    player.button("Start").click()
    expect(player.dock).to_be_visible()
    for _ in range(2):
        player.give_order()
    while player.page.locator(".ships-fire").is_disabled():
        given = player.orders.count()
        player.button("Rest").click()
        expect(player.orders).to_have_count(given + 1)
    player.fire()
    for action in player.page.locator(".ships-action").all():
        expect(action).to_be_in_viewport(ratio=0.99)
    cooling = player.page.locator(".ships-action:has(.ships-wait)").all()
    assert cooling
    for action in cooling:
        name = action.locator("strong")
        assert not overlap(name, action.locator(".ships-wait"))
        assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth + 3")


def test_on_a_phone_start_covers_no_tile(visit):
    player = visit(**PHONE)
    player.set_up("Sandbox")
    assert not overlap(player.button("Start"), player.page.locator(".ships-picker"))


def test_a_target_s_tooltip_leaves_the_first_hint_readable(visit):
    player = visit()
    player.play()
    player.ship("B2").hover()
    tooltip, hint = player.page.get_by_role("tooltip"), player.page.get_by_role("note")
    expect(tooltip).to_contain_text("B2")
    expect(hint).to_contain_text("Point at an enemy")
    assert not overlap(tooltip, hint)
