"""Runs of Dungeon, played on screen in a small pack of their own."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import expect

import fracas
from fracas.kernel.match import Match
from fracas.kernel.pack import Pack
from fracas.kernel.seeds import typed_seed
from tests.browser.dungeon import MOLE, Dungeon, write_cellar
from tests.browser.legibility import covered_by_keys
from tests.browser.player import PHONE
from tests.serving import Server

# Notes each card that flips and each die that tumbles.
WATCH = """() => {
  window.seen = new Set();
  addEventListener("transitionrun", ({ target }) => target.matches(".dungeon-room-leaf") && seen.add("flip"));
  addEventListener("animationstart", ({ animationName }) => seen.add(animationName));
}"""


@pytest.fixture(scope="module")
def cellar(tmp_path_factory) -> Iterator[tuple[Server, Pack]]:
    folder = tmp_path_factory.mktemp("dungeon")
    mod = write_cellar(folder / "cellar")
    with Server(folder, arguments=["--pack", mod]) as server:
        yield server, fracas.load_pack(mod)


def seed_where(pack: Pack, holds: Callable[[Match], object]) -> str:
    seeds = (f"<b>雨</b> on day {day}" for day in range(5000))
    return next(seed for seed in seeds if holds(fracas.start("dungeon", typed_seed(seed), pack)))


def opens_with(stage: str) -> Callable[[Match], bool]:
    return lambda match: match.view(0)["stage"] == stage


def first_roll(match: Match) -> dict:
    match.send(0, fracas.Command("roll"))
    return match.view(0)["throw"] or {}


def expect_dice(run: Dungeon) -> None:
    throw = run.view["throw"]
    expect(run.dice).to_have_count(len(throw["dice"]))
    for place, die in enumerate(throw["dice"]):
        faces = "+".join(map(str, die["faces"]))
        expect(run.dice.nth(place).locator(".unseen")).to_have_text(f"Die {place + 1}: {faces}")
    expect(run.page.locator(".dungeon-event-die")).to_have_accessible_name(f"Event die: {throw['event']}")
    expect(run.page.locator(".dungeon-dice-total b")).to_have_text(f"{throw['total']:g}")


def test_a_run_crosses_all_nine_screens_and_is_recorded_replayed_and_begun_again(visit, cellar):
    server, pack = cellar
    player = visit(server, permissions=["clipboard-read", "clipboard-write"])
    page, run = player.page, Dungeon(player, pack)
    seed = seed_where(pack, opens_with("shop"))
    run.begin(seed)

    expect(run.screen("shop")).to_be_visible()
    run.order("buy", "crown").click(force=True)
    expect(run.refusal).to_have_text("You can't afford that.")
    run.do("buy", "crust")
    expect(run.store("currency")).to_contain_text("2")
    run.do("leave")
    expect(run.screen("game")).to_be_visible()
    expect(run.room(4)).to_have_attribute("data-up", "false")
    page.keyboard.press("ArrowUp")
    expect(run.refusal).to_have_text("There is no way back: only right or down.")

    page.keyboard.press("Escape")
    expect(run.screen("pause").get_by_role("dialog")).to_be_visible()
    player.button("Resume").click()
    run.play_until(lambda view: view["foe"])
    expect(run.screen("combat")).to_be_visible()
    picture = page.locator('.dungeon-duellist[data-unit="1"] img')
    expect(picture).to_have_attribute("src", f"data:image/png;base64,{b64encode(MOLE).decode()}")
    expect(picture).to_have_js_property("naturalWidth", 8)

    run.play_until(lambda view: view["ending"])
    expect(page.get_by_role("heading", level=1)).to_have_text("Victory")
    expect(run.screen("game_over")).to_contain_text(" is unlocked")
    player.button("Copy the seed").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert typed_seed(page.evaluate("navigator.clipboard.readText()")) == typed_seed(seed)

    ended = page.url
    player.link("Watch").click()
    page.get_by_role("slider").press("End")
    expect(page.locator(".transport output")).to_have_text("Victory")
    page.go_back()
    player.button("Same dungeon").click()
    run.follow(seed)
    expect(run.screen("shop")).to_be_visible()

    player.button("Pause").click()
    player.button("Abandon the run").click()
    expect(page.get_by_role("dialog")).to_contain_text("recorded as a loss")
    player.button("Abandon the run").click()
    player.link("Records").click()
    rows = run.screen("records").get_by_role("row", name=str(typed_seed(seed)))
    expect(rows).to_contain_text(["Defeat · Abandoned", "Victory"])
    expect(page.get_by_role("region", name="Totals")).to_contain_text("50%")
    expect(page.get_by_role("img", name=re.compile("How deep.*Run 2"))).to_be_visible()
    player.link("Back to the title").click()
    player.link("Settings").click()
    expect(run.screen("settings")).to_be_visible()

    page.goto(ended)
    expect(run.screen("game_over")).to_be_visible()
    page.keyboard.press("r")
    expect(page.locator('.dungeon-run[data-update="0"]')).to_be_visible()


def test_dice_tumble_are_rerolled_by_a_click_and_survive_a_reload_in_the_air(visit, cellar):
    server, pack = cellar
    player = visit(server, speed="fast")
    page, run = player.page, Dungeon(player, pack)

    def crit_and_miss(match: Match) -> bool:
        marks = opens_with("fight")(match) and [die["mark"] for die in first_roll(match)["dice"]]
        return marks == ["crit", "miss", "hit"]

    page.evaluate(WATCH)
    run.begin(seed_where(pack, crit_and_miss))
    expect(page.get_by_role("note")).to_contain_text("Your dice add up")
    page.keyboard.press("Space")
    page.wait_for_function("() => seen.has('flip') && seen.has('dungeon-tumble')")
    page.reload()
    run.did("roll")
    expect_dice(run)

    run.do("crit", 0)
    run.do("feat", 1, "hp")
    expect_dice(run)
    expect(run.store("hp")).to_contain_text(f"{run.view['hero']['hp']:g} / 30")
    assert run.view["throw"]["dice"][1]["mark"] != "crit"
    run.dice.nth(1).click()
    expect(run.refusal).to_have_text("That die has had its feat this round.")


def test_a_phone_shows_the_odds_before_the_roll_and_refuses_in_chinese(visit, cellar):
    server, pack = cellar
    player = visit(server, **PHONE)
    page, run = player.page, Dungeon(player, pack)

    def passes_on_three(match: Match) -> bool:
        throw = opens_with("event")(match) and first_roll(match)
        return bool(throw) and (throw["passed"], throw["event"]) == (True, 3)

    run.begin(seed_where(pack, passes_on_three))
    # Three dice, each of which passes on two faces of six: 1 - (2/3)^3.
    odds = page.locator(".dungeon-outcome-table td:last-child")
    expect(odds).to_have_text(["70%", "35%", "35%", "30%", "30%"])
    run.do("roll")
    expect(run.landed).to_contain_text("Gain 1 gold")
    run.do("shift", 1)
    expect(run.landed).to_contain_text("Gain 2 gold")
    run.do("accept")
    expect(run.store("currency")).to_contain_text("5")

    player.button("Pause").tap()
    player.button("Settings").tap()
    player.choose("Language", "繁體中文")
    page.keyboard.press("Escape")
    player.button("繼續遊戲").tap()
    run.room(8).tap()
    expect(run.refusal).to_have_text("一次只能前進一個房間。")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_theme_rewrites_the_screens_own_sentences_and_a_pack_paints_the_dice(visit, cellar):
    server, pack = cellar
    player = visit(server)
    page, run = player.page, Dungeon(player, pack)
    page.goto(f"{server.origin}/#/setup/dungeon")
    expect(page.get_by_text("New game")).to_be_visible()
    player.choose("Theme", "Halcyon Station")
    expect(page.get_by_text("Dock with the deck")).to_be_visible()
    run.begin(seed_where(pack, opens_with("fight")))
    expect(page.locator(".dungeon-event-die .dungeon-die-worth")).to_have_text("Hazard <b>die</b>")
    side = page.locator('.dungeon-event-die [data-facing="front"]')
    expect(side).to_have_css("background-image", f'url("data:image/png;base64,{b64encode(MOLE).decode()}")')


def test_no_key_covers_a_word_where_a_ware_is_both_bought_and_sold(visit, cellar):
    server, pack = cellar
    run = Dungeon(visit(server, viewport={"width": 1280, "height": 800}), pack)
    run.begin(seed_where(pack, opens_with("shop")))
    expect(run.page.locator('[data-order^="sell"]').first).to_be_visible()
    assert covered_by_keys(run.page) == []
