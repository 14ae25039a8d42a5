"""A mod's own rows and art, played in the browser."""

from playwright.sync_api import expect

from tests.choreography.mods import strip, write_mod
from tests.serving import Server

# Notes each change in the canvas's colour between the fleets, in B1's HP, and in whether A1 is away.
WATCH = """() => {
  window.seen = { colors: [], away: [] };
  const note = (list, value) => list.at(-1) !== value && list.push(value);
  const centre = (selector) => {
    const { left, top, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  requestAnimationFrame(function look() {
    const pen = document.querySelector("canvas.stage-effects").getContext("2d");
    const pixel = pen.getImageData(...centre(".combat-strait"), 1, 1);
    const hp = document.querySelector('[aria-description^="B1 "] .stage-bar-label').textContent;
    note(seen.colors, `${pixel.data.join()} ${hp}`);
    note(seen.away, document.querySelector('.ships-ship[aria-description^="A1 "]').style.transform !== "");
    requestAnimationFrame(look);
  });
}"""


def test_a_sprite_sheet_plays_its_frames_and_hp_falls_at_the_marker(visit, tmp_path):
    mod = write_mod(
        tmp_path / "comet",
        skills="id,show\ncannon3,[cardMove,out]",
        cardMove="id,act,move,time,callback\nout,walk,[1,5],0.5,[effect,comet]",
        effect="id,file,time,callback,frames,hit\ncomet,comet.png,3,[over,1],2,yes",
    )
    (mod / "comet.png").write_bytes(strip(b"\xff\0\0", b"\0\0\xff"))
    with Server(tmp_path, arguments=["--pack", mod]) as server:
        player = visit(server, speed="normal")
        page = player.page
        player.set_up("Battle")
        player.choose("Pack", "comet")
        player.button("Start").click()
        player.give_order()
        while page.locator(".ships-fire").is_disabled():
            given = player.orders.count()
            page.keyboard.press("r")
            expect(player.orders).to_have_count(given + 1)
        page.evaluate(WATCH)
        page.locator(".ships-fire").click()
        expect(player.log).to_contain_text("B1 loses 3 HP")
        page.wait_for_function("() => seen.away.length >= 3")
        seen = page.evaluate("seen")
    assert seen["colors"][:3] == ["0,0,0,0 10 / 10", "255,0,0,255 10 / 10", "0,0,255,255 10 / 10"]
    assert seen["away"][:3] == [False, True, False]
