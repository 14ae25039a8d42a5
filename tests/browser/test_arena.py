"""Arena in the browser: a round in a shared room, prediction over a slow link, the range, and two thumbs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import rooms
from tests.browser.arena import Brawler, Thumbs, middle
from tests.browser.delay import Delay
from tests.browser.player import PHONE
from tests.games.mods import write_mod
from tests.serving import Server

# Nothing runs out while a slow machine catches up, and the figures don't follow the pack's tuning.
TABLES = {
    "settings": [
        {
            "id": "rules",
            "wins": 1,
            "pick_time": 300,
            "ready_time": 0.3,
            "round_time": 300,
            "aftermath_time": 0.5,
        }
    ],
    "maps": [{"id": "glade", "spawn": 4, "ring_delay": 200}],
    "heroes": [{"id": "morrow", "hp": 100}],
    "skills": [
        {"id": "echo", "cooldown": 200},
        {"id": "echo_blow", "effect": "damage(18 + 8% * target.missing_hp)"},
    ],
    "effects": [
        {"id": "echo", "range": 20, "on_hit": "damage(25); stage(echo_leap, 100)"},
        {"id": "palm", "on_hit": "damage(30)"},
    ],
}
SMALL = {"viewport": {"width": 720, "height": 480}}

# While `held` is a list, nothing from the server reaches the page.
HOLD_MESSAGES = """window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (event) => {
      if (!window.held) return;
      event.stopImmediatePropagation();
      held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
    });
  }
};"""

# Returns whether the hero was drawn moving that way within two frames, with no word from the server.
STEP = """async (field, [code, sign]) => {
  const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
  const y = () => Number(field.dataset.hero.split(" ")[1]);
  for (let last; last !== y(); await frames(8)) last = y();
  const from = y();
  window.held = [];
  dispatchEvent(new KeyboardEvent("keydown", { code }));
  await frames(2);
  const moved = (y() - from) * sign > 0;
  const messages = held;
  held = null;
  for (const deliver of messages) deliver();
  await frames(6);
  dispatchEvent(new KeyboardEvent("keyup", { code }));
  return moved;
}"""


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    folder, pack = tmp_path_factory.mktemp("arena"), tmp_path_factory.mktemp("pack")
    write_mod(pack, "arena", **TABLES)
    (pack / "pack.toml").write_text('name = "mod"\nextends = "arena"\n')
    with Server(folder, arguments=["--pack", str(pack)]) as server:
        yield server


def test_a_hero_is_picked_lands_both_stages_of_the_strike_and_wins_the_round(visit, patient):
    ada, bo = (Brawler(visit(at=patient, **SMALL)) for _ in range(2))
    link = rooms.open_room(ada.player, "Ada", "Arena")
    ada.player.choose("Pack", "mod")
    rooms.follow(bo.player, "Bo", link)
    rooms.start(ada.player, bo.player)
    ada.pick("Kestrel")
    bo.pick("Morrow")
    ada.await_fight()

    ada.point_at(4, 0)
    ada.page.keyboard.press("q")
    expect(bo.hp).to_have_text("75 / 100")
    expect(ada.key(1)).to_have_accessible_name("Answering Leap")
    ada.page.keyboard.press("q")
    expect(bo.hp).to_have_text("55 / 100")
    expect(ada.key(1)).to_have_accessible_name("Echo Palm")
    expect(ada.key(1)).to_have_attribute("data-state", "cooling")
    ada.await_place("x > 2.5")

    ada.page.mouse.down()
    expect(ada.player.result).to_contain_text("Victory")
    ada.page.mouse.up()
    expect(bo.player.result).to_contain_text("Defeat")
    row = bo.player.result.get_by_role("row").filter(has_text="Ada")
    expect(row.get_by_role("cell")).to_have_text(["AdaKestrel", "1", "0", "100", "0"])


def test_over_a_slow_link_your_hero_moves_at_once_and_ends_where_the_server_has_it(visit, patient):
    with Delay(patient.port, 0.1, 0.02) as proxy:
        ada = Brawler(visit(at=proxy, **SMALL))
        frames = []
        ada.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        ada.page.add_init_script(HOLD_MESSAGES)
        ada.page.reload()
        ada.practise("Kestrel")
        ada.page.keyboard.down("a")
        ada.await_place("x < -2.5")
        ada.page.keyboard.up("a")
        steps = [("KeyS", 1), ("KeyW", -1)] * 2
        # A stalled server stops the clock, and with it a step.
        assert sum(ada.field.evaluate(STEP, step) for step in steps) >= len(steps) // 2
        # Its answer comes after the last step's.
        ada.player.button("Slow motion").click()
        expect(ada.player.button("Slow motion")).to_have_attribute("aria-pressed", "true")

        known = {}
        for update in (json.loads(frame[2:])[1] for frame in frames if frame.startswith('42["update"')):
            known |= update["view"]["units"][0] if "view" in update else {}
            for change in update.get("changes", ()):
                if change["path"][:2] == ["units", 0]:
                    known |= {change["path"][2]: change["value"]} if change["path"][2:] else change["value"]
        ada.await_place(f"Math.hypot(x - {known['x']}, y - {known['y']}) < 0.02")
        ada.page.close()


def test_the_range_opens_at_once_and_has_its_tools(visit, patient):
    ada = Brawler(visit(at=patient, **SMALL))
    player = ada.player
    ada.practise("Kestrel")
    ada.point_at(0.5, 0)
    ada.page.keyboard.press("q")
    expect(ada.dealt).to_have_text("25")
    ada.page.keyboard.press("q")
    expect(ada.key(1)).to_have_attribute("data-state", "cooling")
    player.button("Reset cooldowns").click()
    expect(ada.key(1)).to_have_attribute("data-state", "ready")

    outlined = """() => {
      const field = document.querySelector(".arena-field");
      const { data } = field.getContext("2d").getImageData(0, 0, field.width, field.height);
      return new Uint32Array(data.buffer).includes(0xffeaff5d);
    }"""
    assert not ada.page.evaluate(outlined)
    player.button("Hitboxes").click()
    ada.page.wait_for_function(outlined)
    ada.page.keyboard.press("x")
    expect(player.button("Slow motion")).to_have_attribute("aria-pressed", "true")
    ada.page.keyboard.press("x")
    expect(player.button("Slow motion")).to_have_attribute("aria-pressed", "false")

    player.button("Change hero").click()
    ada.pick("Vesper")
    expect(ada.key(2)).to_have_accessible_name("Shroud")
    ada.page.keyboard.press("Escape")
    player.button("Change keys").click()
    player.button("Skill 2: E").click()
    # It was slow motion's key.
    ada.page.keyboard.press("x")
    expect(player.button("Slow motion: none")).to_have_count(2)
    ada.page.keyboard.press("Escape")
    player.button("Continue").click()
    expect(ada.key(2)).to_have_accessible_description("X")
    ada.await_fight()
    ada.page.keyboard.press("x")
    expect(ada.page.get_by_text("Rivals can't see you")).to_be_visible()


def test_two_thumbs_walk_and_aim_at_once(visit, patient):
    ada = Brawler(visit(at=patient, **PHONE))
    ada.practise("Kestrel")
    thumbs = Thumbs(ada.player)
    x, y = middle(ada.key(1))
    # The map is turned, so that up the screen is towards the dummies. Dragging back to the key casts nothing.
    thumbs.put(1, (x, y))
    thumbs.put(1, (x + 60, y))
    thumbs.put(1, (x, y))
    thumbs.lift(1)
    thumbs.put(1, (x, y))
    thumbs.put(1, (x, y - 60))
    thumbs.put(0, (80, 700))
    thumbs.put(0, (80, 760))
    ada.await_place("x < -3 && y === 0")
    thumbs.lift(0)
    expect(ada.key(1)).to_have_attribute("data-aiming", "true")
    thumbs.lift(1)
    expect(ada.dealt).to_have_text("25")
    expect(ada.key(1)).to_have_attribute("data-state", "staged")
    ada.key(1).tap()
    expect(ada.dealt).to_have_text("45")


def test_a_duel_pauses_and_can_be_resigned_watched_and_played_again(visit, patient):
    ada = Brawler(visit(at=patient, **SMALL))
    player, page = ada.player, ada.page
    ada.set_up("duel")
    player.choose("Rounds to win", "5")
    player.button("Start").click()
    ada.pick("Pim")
    expect(ada.key(1)).to_have_accessible_name("Cluster Rocket")
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    player.button("Resign").click()
    player.button("Resign").last.click()
    expect(player.result).to_contain_text("Defeat")

    player.link("Watch again").click()
    page.get_by_label("Position in the replay").press("End")
    expect(page.get_by_role("table", name="Scoreboard")).to_contain_text("Pim")
    page.go_back()
    player.button("Play again").click()
    expect(player.button("Fight as Pim")).to_be_enabled()
