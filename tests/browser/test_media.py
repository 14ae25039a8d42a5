"""A folder's own portraits, sprite sheets, backdrop, sounds and music, and what stands in for a lost one."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.folder import Folder
from tests.choreography.mods import BEEP, strip
from tests.serving import Server

SHEET, SKY = strip(b"\xff\0\0", b"\0\xff\0"), strip(b"\0\0\xff")
FILES = {
    "pack.toml": 'game = "battle"\nname = "own"\n',
    "settings.csv": "id,first,second,basics\nstandard,knight,ghost,attack",
    "phases.csv": "id,turns\nactions,speed",
    "units.csv": "id,hp,speed,image,frames\nknight,9,2,knight.png,2\nghost,4,1,lost.png,",
    "skills.csv": 'id,effect,show\nattack,damage(4),"[effect,swing]"',
    "effect.csv": 'id,file,time,sound,callback\nswing,lost.png,0.2,beep,"[over,1]"',
    "sounds.csv": "id,file\nbeep,beep.wav",
    "backdrops.csv": "id,image,music\nyard,sky.png,beep.wav",
}
# Notes each recording that really begins to play, and whether it repeats.
LISTEN = """
window.heard = [];
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  return play.call(this).then(() => void heard.push(this.loop ? "music" : "sound"));
};
"""


def test_a_game_is_seen_and_heard_with_its_own_files(visit, tmp_path):
    (pack := tmp_path / "own").mkdir()
    for name, text in FILES.items():
        (pack / name).write_text(text)
    for name, data in {"knight.png": SHEET, "sky.png": SKY, "beep.wav": BEEP}.items():
        (pack / name).write_bytes(data)
    with Server(tmp_path, arguments=["--pack", str(pack)]) as server:
        player = visit(server, speed="normal")
        game, page = Folder(player), player.page
        page.evaluate(f"() => {{ {LISTEN} }}")
        game.start_run("own")
        assert b64encode(SKY).decode() in page.locator(".stage-backdrop img").get_attribute("src")
        expect(game.card("ghost").locator("[data-icon] path").first).to_be_visible()
        frame = game.card("knight").locator("[data-pictured] svg")
        expect(frame.locator("image")).to_have_attribute("width", "16")
        for left in (8, 0):
            page.wait_for_function(
                "([frame, left]) => frame.viewBox.animVal.x === left", arg=[frame.element_handle(), left]
            )
        game.skill("attack").click()
        game.card("ghost").click()
        expect(player.result).to_be_visible()
        assert set(page.evaluate("heard")) == {"music", "sound"}
