"""Blocks in the browser: prediction over a slow link, a shared room, and a solo game by touch."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import rooms
from tests.browser.blocks import Stacker, mod
from tests.browser.delay import Delay
from tests.browser.player import PHONE
from tests.serving import Server

PIECES = 24
DOUBLE = ["ArrowLeft", "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "Space", "Space"]

# Each piece is turned, slid and dropped within a third of a second. `shown` is where each was last painted
# as landing, and `answered` counts the first moves that were painted before the next frame.
SCRIPTED_PLAYER = """async (well, count) => {
  const shown = {};
  let answered = 0;
  const note = () => { shown[Number(well.dataset.pieces) + 1] = well.dataset.landing; };
  new MutationObserver(note).observe(well, { attributes: true });
  const tap = (code) => {
    note();
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  };
  while (/\\d/.test(document.querySelector("[role=timer]")?.textContent))
    await new Promise(requestAnimationFrame);
  const began = performance.now();
  const until = (ms) => new Promise((resolve) => setTimeout(resolve, began + ms - performance.now()));
  for (let piece = 0; piece < count; piece++) {
    const slide = [-4, 4, -1, 2, -3, 0, 3][piece % 7];
    const keys = [...Array(Math.abs(slide)).fill(slide < 0 ? "ArrowLeft" : "ArrowRight"), "KeyX"];
    for (const [at, code] of keys.entries()) {
      await until((piece * 1000) / 3 + at * 55);
      const column = well.dataset.piece.split(" ")[1];
      tap(code);
      if (at === 0 && slide && well.dataset.piece.split(" ")[1] !== column) answered++;
    }
    await until((piece * 1000) / 3 + 300);
    tap("Space");
  }
  return { shown, answered };
}"""


@pytest.fixture(scope="module")
def squares(tmp_path_factory):
    """Every piece is a square, and three of them fill the well from wall to wall.

    They fall slowly, so that none lands by itself while a busy machine is looking at another page.
    """
    folder = tmp_path_factory.mktemp("squares")
    pieces = [{"id": kind, "shape": "xx xx", "column": 3} for kind in "IOTSZJL"]
    gravity = [{"id": "from_0", "speed": 0.25}]
    arguments = mod(folder, settings=[{"id": "rules", "columns": 6}], pieces=pieces, gravity=gravity)
    with Server(folder, arguments=arguments) as server:
        yield server


def test_over_a_slow_link_every_piece_lands_where_it_was_shown(visit, tmp_path):
    # Pieces fall two rows a tick and scrape along the stack, so a command a tick late would land elsewhere.
    gravity = [{"id": f"from_{level}", "speed": 120} for level in range(4)]
    arguments = mod(tmp_path, gravity=gravity, settings=[{"id": "rules", "rows": 40}])
    with Server(tmp_path, arguments=arguments) as server, Delay(server.port, 0.1, 0.03) as proxy:
        stacker = Stacker(visit(at=proxy))
        frames = []
        stacker.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        stacker.page.goto(f"{proxy.origin}/#/setup/blocks/solo")
        stacker.player.choose("Pack", "mod")
        stacker.player.button("Start").click()
        expect(stacker.count).to_be_visible()
        played = stacker.well.evaluate(SCRIPTED_PLAYER, PIECES)
        stacker.press("Escape")
        stacker.player.button("End the game").click()
        stacker.player.button("End the game").last.click()
        expect(stacker.player.result).to_be_visible()
        stacker.page.close()

    updates = [json.loads(frame[2:])[1] for frame in frames if frame.startswith('42["update"')]
    locks = [event for update in updates for event in update["events"] if event["type"] == "lock"]
    landed = {str(lock["number"]): "{kind} {x} {y} {turn}".format(**lock) for lock in locks}
    numbers = [str(number + 1) for number in range(PIECES)]
    assert [landed[number] for number in numbers] == [played["shown"][number] for number in numbers]
    assert played["answered"] >= PIECES * 3 // 4


def test_a_double_sends_garbage_and_a_player_who_reloads_carries_on(visit, squares):
    ada, bo, cy = (Stacker(visit(at=squares)) for _ in range(3))
    link = rooms.open_room(ada.player, "Ada", "Blocks")
    ada.player.choose("Pack", "mod")
    rooms.follow(bo.player, "Bo", link)
    rooms.follow(cy.player, "Cy", link)
    rooms.start(ada.player, bo.player)
    ada.await_go()
    expect(cy.page.locator(".blocks-seat")).to_have_count(2)
    expect(cy.seat).to_have_count(0)

    bo.player.button("Log").click()
    ada.press(*DOUBLE)
    for each in (ada, bo, cy):
        expect(each.seat_of("Bo").locator(".blocks-well canvas")).to_have_attribute(
            "data-rows", re.compile(r"^#*\.#*$")
        )
    expect(bo.player.log).to_contain_text("Attack: base 1 + level 0 + combo 0 → 1")
    expect(cy.seat_of("Ada").locator(".blocks-score")).to_have_text("200")

    bo.page.reload()
    expect(bo.well).to_have_attribute("data-rows", re.compile("#"))
    bo.player.button("Log").click()
    expect(bo.player.log).to_contain_text("Attack: base 1 + level 0 + combo 0 → 1")
    before = bo.well.get_attribute("data-piece")
    expect(bo.well).not_to_have_attribute("data-piece", before)
    bo.press(*DOUBLE)
    expect(cy.seat_of("Bo").locator(".blocks-score")).to_have_text("200")
    expect(ada.well).to_have_attribute("data-rows", re.compile("#"))


def test_a_solo_game_by_touch_pauses_and_keeps_its_score(visit, squares):
    stacker = Stacker(visit(at=squares, **PHONE))
    player, page = stacker.player, stacker.page
    stacker.start_solo()
    for name in ["Hold", *["Move left"] * 2, "Hard drop", *["Move right"] * 2, *["Hard drop"] * 2]:
        player.button(name).tap()
    expect(stacker.seat.locator(".blocks-score")).to_have_text("200")

    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    piece = stacker.well.get_attribute("data-piece")
    player.button("Controls").tap()
    player.button("Hard drop: Space").tap()
    stacker.press("v", "Escape")
    assert stacker.well.get_attribute("data-piece") == piece
    player.button("Continue").tap()
    stacker.await_go()
    stacker.press(*"v" * 12)

    expect(player.result).to_contain_text("New high score!")
    player.link("Watch again").tap()
    page.get_by_label("Position in the replay").press("End")
    expect(page.locator(".blocks-seat .blocks-score")).to_have_text("200")
    page.goto(f"{squares.origin}/#/setup/blocks/records")
    expect(page.get_by_role("table", name="High scores").get_by_role("cell").nth(1)).to_have_text("200")
    page.goto(squares.origin)
    expect(page.locator(".match-row")).to_contain_text("Game over")


def test_the_records_say_which_game_was_given_up(visit, squares):
    stacker = Stacker(visit(at=squares))
    stacker.start_solo()
    stacker.press(*DOUBLE)
    expect(stacker.seat.locator(".blocks-score")).to_have_text("200")
    stacker.press("Escape")
    stacker.player.button("End the game").click()
    stacker.player.button("End the game").last.click()
    expect(stacker.player.result).to_contain_text("New high score!")
    expect(stacker.page.get_by_role("alert")).to_have_count(0)
    stacker.page.goto(f"{squares.origin}/#/setup/blocks/records")
    expect(stacker.page.get_by_role("table", name="High scores")).to_contain_text("resigned")
