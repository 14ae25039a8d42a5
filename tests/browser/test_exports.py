"""Exported games, in a sub-folder of a plain file server. No Fracas is running."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import fracas
from fracas.kernel.replay import first_difference, read_replay
from fracas.packs.loader import restore_pack
from scripts.exported import DRIVER, served
from scripts.firefox import firefox
from tests.browser.party import Party
from tests.browser.player import DESKTOP, Player
from tests.browser.studio import Designer
from tests.serving import run_fracas

PATIENCE_MS = 90_000

FRONT = """
extends = "ships"
name = "regatta"
title = { en = "Regatta </script>", fr = "Régate" }
icon = "anchor"
color = "#ff3366"
credits = ["Rules by <b>the club</b>"]
languages = ["fr", "en"]
"""

FULL = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
    if (window.full) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
};
"""


class Host:
    def __init__(self, folder, origin, browser):
        self.folder, self.origin, self.browser, self.players = folder, origin, browser, []

    def export(self, source):
        done = run_fracas("export", source, "--web", self.folder / "games" / "mine")
        assert done.returncode == 0, done.stderr

    def visit(self, key, page="games/mine/", script="", **device):
        context = self.browser.new_context(
            **{"locale": "en-GB", "reduced_motion": "reduce", **DESKTOP, **device}
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(DRIVER + script)
        context.add_init_script(
            f"localStorage['fracas.{key}.settings'] ??= JSON.stringify({{speed: 'skip'}})"
        )
        self.players.append(player := Player(context, self.origin, "skip"))
        context.on("response", lambda got: got.status == 404 and player.faults.append(f"no {got.url}"))
        player.page.goto(f"{self.origin}/{page}")
        if page.endswith("/"):
            player.page.locator(".hero").wait_for()
        return player


@pytest.fixture
def host(tmp_path, browser):
    with served(tmp_path) as origin:
        yield (host := Host(tmp_path, origin, browser))
        for player in host.players:
            player.page.context.close()
    assert [fault for each in host.players for fault in each.faults if "favicon.ico" not in fault] == []


def begin(page, **request):
    room = page.evaluate("request => engine.ask('create', request)", {"seed": 7, **request})["room"]
    page.evaluate("room => { location.hash = `#/match/${room}` }", room)
    return room


def reloaded(player):
    """On the home page."""
    player.page.evaluate("location.hash = ''")
    player.page.reload()
    player.page.locator(".hero").wait_for()


def check_against_this_engine(page, room):
    """The seed and the commands must give the same events and views here as they did in the browser."""
    replay = read_replay(page.evaluate("room => engine.get(`/api/matches/${room}/replay`)", room))
    assert replay.result is not None and any(step.events for step in replay.steps)
    assert first_difference(replay, restore_pack) is None


@pytest.mark.parametrize(
    ("source", "game", "seats", "ending"),
    [
        ("party", "party", ["me", "me"], ".combat-result"),
        ("dungeon", "dungeon", ["me"], '[data-screen="screen_game_over"]'),
        ("monsters", "battle", ["me", "smart"], ".combat-result"),
        ("deck", "battle", None, ".combat-result"),
    ],
)
def test_a_turn_based_game_is_played_to_a_result(host, source, game, seats, ending):
    host.export(source)
    page = host.visit(f"{game}/{source}").page
    room = begin(page, game=game, seats=seats)
    page.evaluate("engine.playOut()")
    page.locator(ending).wait_for()
    check_against_this_engine(page, room)


def test_blocks_is_played_to_a_result(host):
    host.export("blocks")
    player = host.visit("blocks/blocks")
    room = begin(player.page, game="blocks", seats=["me", "smart"])
    while player.result.is_hidden():
        player.page.keyboard.press("Space", delay=60)
    check_against_this_engine(player.page, room)


def test_arena_is_played_to_a_result(host):
    host.export("arena")
    player = host.visit("arena/arena")
    options = {"first": "pim", "second": "kestrel", "wins": 1}
    room = begin(player.page, game="arena", options=options, seats=["me", "smart"])
    player.result.wait_for()
    check_against_this_engine(player.page, room)


def test_a_designer_s_game_has_its_own_face_and_keeps_its_saves_through_a_new_export(host, tmp_path):
    (pack := tmp_path / "regatta" / "locales").mkdir(parents=True)
    (pack / "fr.json").write_text(json.dumps({"shell": {"play": "Jouer"}}))
    (pack.parent / "pack.toml").write_text(FRONT, "utf-8")
    (pack.parent / "text.csv").write_text("id,fr\nships.big,Grand navire\n")
    host.export(pack.parent)
    player = host.visit("ships/regatta", locale="de")
    page = player.page
    expect(page).to_have_title("Régate")
    expect(page.locator(".emblem")).to_have_css("color", "rgb(255, 51, 102)")
    expect(player.button("Jouer")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text(re.compile("Fracas|Party|Studio|friends"))
    player.link("Codex").click()
    player.choose("Codex", "Ships")
    expect(page.get_by_text("Grand navire").first).to_be_visible()
    page.go_back()
    player.button("Settings").click()
    player.choose("Language", "English")
    page.keyboard.press("Escape")
    expect(page.locator(".hero h1")).to_have_text("Regatta </script>")
    player.button("Credits").click()
    expect(page.get_by_role("dialog")).to_contain_text("Rules by <b>the club</b>")
    page.keyboard.press("Escape")

    player.play()
    player.auto_turn()
    page.evaluate("async () => { await navigator.serviceWorker.ready }")
    (pack.parent / "pack.toml").write_text(FRONT.replace("Regatta </script>", "Regatta II"), "utf-8")
    (pack.parent / "ships.csv").write_text("id,hp\nbig,41\n")
    host.export(pack.parent)
    reloaded(player)
    expect(page.locator(".hero h1")).to_have_text("Regatta II")
    player.link("Continue").click()
    expect(page.locator(".top-title h1")).to_have_text("Round 3")
    while player.result.is_hidden():
        player.auto_turn()
    player.link("Watch again").click()
    expect(page.get_by_label("Position in the replay")).to_be_visible()


def test_a_campaign_moves_as_a_file_and_is_played_offline(host, tmp_path):
    host.export("party")
    first = host.visit("party/party", script=FULL)
    first.page.evaluate("window.full = true")
    first.button("Play").click()
    (party := Party(first)).skip_scenes()
    party.fight()
    expect(first.page.get_by_role("alert")).to_contain_text("storage is full")
    with first.page.expect_download() as download:
        first.button("Save as a file").click()

    second = host.visit("party/party")
    page = second.page
    second.button("Saves").click()
    (tmp_path / "other").write_text("not saves")
    page.get_by_label("Load a file").set_input_files(tmp_path / "other")
    expect(page.get_by_role("alert")).to_contain_text("this is not a file of saves")
    page.get_by_label("Load a file").set_input_files(download.value.path())
    expect(second.link("Continue")).to_be_visible()

    page.wait_for_function("navigator.serviceWorker.controller")
    (host.folder / "games").rename(host.folder / "gone")
    page.context.set_offline(True)
    reloaded(second)
    second.link("Continue").click()
    expect(Party(second).actor).to_be_visible()


def test_in_a_frame_from_another_site_with_storage_refused_it_plays_and_says_so(host):
    host.export("line")
    frame = f'<iframe width="1200" height="680" src="{host.origin}/games/mine/index.html"></iframe>'
    (host.folder / "shop.html").write_text(frame)
    refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
    player = host.visit("battle/line", "shop.html", refuse)
    player.page.context.unroute_all()
    player.page.goto(f"{host.origin.replace('127.0.0.1', 'localhost')}/shop.html")
    game = player.page.frames[1]
    game.get_by_role("alert").filter(has_text="won't let the game save").wait_for()
    room = begin(game, game="battle", options={"mode": "run"})
    game.evaluate("engine.playOut()")
    check_against_this_engine(game, room)


def test_a_tab_that_another_has_overtaken_never_saves_over_it(host):
    host.export("ships")
    player = host.visit("ships/ships")
    other = player.page.context.new_page()
    other.goto(player.page.url)
    other.locator(".hero").wait_for()
    kept = begin(other, game="ships")
    begin(player.page, game="ships")
    expect(player.page.get_by_role("alert")).to_contain_text("another tab")
    reloaded(player)
    assert [each["room"] for each in json.loads(player.page.evaluate("engine.get('/api/matches')"))] == [kept]


def test_firefox_plays_one_and_keeps_it(host):
    host.export("ships")
    with firefox() as tab:
        tab.add_init_script(DRIVER + """localStorage["fracas.ships/ships.settings"] = '{"speed": "skip"}';""")
        tab.goto(f"{host.origin}/games/mine/")
        tab.wait_for(".hero")
        room = begin(tab, game="ships")
        tab.wait_for(".ships-dock")
        tab.evaluate("() => engine.playOut()")
        tab.wait_for(".combat-result")
        tab.goto(f"{host.origin}/games/mine/index.html")
        tab.wait_for(".hero")
        check_against_this_engine(tab, room)


def test_the_studio_publishes_a_pack(visit, workshop):
    designer = Designer(player := visit(at=workshop, owner=True))
    designer.create("Ships", "regatta")
    with player.page.expect_download() as download:
        player.button("Publish").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("regatta-web.zip")
    assert (
        fracas.load_pack(designer.folder).digest in ZipFile(download.value.path()).read("index.html").decode()
    )
