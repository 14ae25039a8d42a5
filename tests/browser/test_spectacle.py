"""Party's skills on the real battle screen. The test winds the page's clock, so nothing depends on speed."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.choreography.test_make_a_skill import serve_tides
from tests.choreography.test_party_chains import markers
from tests.games.mods import write_mod
from tests.serving import Server

FRAME = 0.02
# From here on, time passes only in `wind`. That gives each change of a unit's HP, as [seconds, unit, HP].
HOLD_THE_CLOCK = """(frame) => {
  let now = performance.now();
  let waiting = new Map();
  let id = 1e9;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const hps = () => new Map([...document.querySelectorAll("[data-unit]")].map((card) =>
    [Number(card.dataset.unit),
     parseInt(card.querySelector(".stage-bar-label").textContent.replace(",", ""))]));
  let before = hps();
  window.wind = async (seconds) => {
    const changes = [];
    for (let count = 1; count * frame <= seconds; count++) {
      now += frame * 1000;
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
      await new Promise((rendered) => setTimeout(rendered));
      const after = hps();
      for (const [unit, hp] of after) if (hp !== before.get(unit)) changes.push([count * frame, unit, hp]);
      before = after;
    }
    return changes;
  };
}"""


@pytest.fixture(scope="module")
def dummies(tmp_path_factory):
    """Wren, unit 0, faces six golems, units 1 to 6, with 500 HP each. Every strike deals 10."""
    folder = tmp_path_factory.mktemp("spectacle")
    (folder / "dummies").mkdir()
    skirmish = {"skirmish_level": 1, "first_formation": "wren", "second_formation": "golem " * 6}
    pack = write_mod(
        folder / "dummies",
        "party",
        settings=[{"id": "standard", "damage": "10", **skirmish}],
        characters=[
            {"id": "wren", "skills": "petal_storm skyfall starburst", "passives": "-"},
            {"id": "golem", "hp": 500},
        ],
        skills=[{"id": skill, "level": 1} for skill in ("petal_storm", "skyfall", "starburst")],
    )
    with Server(folder, arguments=["--pack", pack]) as server:
        yield server


def start_skirmish(player: Player, pack: str) -> Player:
    player.page.evaluate("location.hash = '#/setup/party/skirmish'")
    player.choose("Pack", pack)
    player.page.get_by_role("radio", name="Person").last.check()
    player.page.locator(".party-skirmish > .primary").click()
    return player


def cast(player: Player, skill: str, at: int, seconds: float) -> list[list]:
    page = player.page
    player.button(skill).click()
    page.evaluate(HOLD_THE_CLOCK, FRAME)
    page.locator(f'[data-unit="{at}"][data-target="true"]').dispatch_event("click")
    expect(page.locator(".combat-battle")).to_have_attribute("data-playing", "true")
    return page.evaluate("(seconds) => wind(seconds)", seconds)


def assert_on_markers(times: list[float], expected: list[float]) -> None:
    """Each is in the first frame that isn't before its marker."""
    assert times == pytest.approx([marker + FRAME / 2 for marker in expected], abs=FRAME / 2 + 0.002)


@pytest.mark.parametrize(
    ("skill", "name", "hps"),
    [("petal_storm", "Petal Storm", [490, 480, 470, 460]), ("skyfall", "Skyfall", [490, 480, 470])],
)
def test_a_multi_hit_skill_takes_hp_once_at_each_marker(visit, dummies, skill, name, hps):
    player = start_skirmish(visit(dummies, speed="normal"), "dummies")
    changes = [(time, hp) for time, unit, hp in cast(player, name, 1, 3) if unit == 1]
    assert [hp for _, hp in changes] == hps
    assert_on_markers([time for time, _ in changes], markers(skill))


def test_starburst_s_six_missiles_land_on_six_targets_one_by_one(visit, dummies):
    player = start_skirmish(visit(dummies, speed="normal"), "dummies")
    changes = cast(player, "Starburst", 1, 2.6)
    assert [(unit, hp) for _, unit, hp in changes] == [(unit, 490) for unit in range(1, 7)]
    assert_on_markers([time for time, *_ in changes], [1.75, 1.85, 1.95, 2.05, 2.15, 2.25])


def test_the_tutorial_s_skill_is_played_as_its_page_says(visit, tmp_path):
    with serve_tides(tmp_path) as server:
        player = start_skirmish(visit(server, speed="normal"), "tides")
        expect(player.page.locator(".stock-briefing")).to_contain_text("Sable")
        changes = cast(player, "Riptide", 9, 1.6)
    # The front row, and Sable, who is pricked by Gault's spiked mail.
    assert sorted(unit for _, unit, _ in changes) == [3, 8, 9, 10, 11]
    assert_on_markers([time for time, *_ in changes], [0.9] * 5)
