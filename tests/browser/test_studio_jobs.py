"""Whole jobs in the Studio: adding art, trying a new row, and renaming one."""

import base64
import re

import pytest
from playwright.sync_api import expect

from fracas.packs.loader import inspect
from tests.browser.player import PHONE
from tests.browser.studio import Designer
from tests.choreography.mods import strip
from tests.server.test_playtests import write_mod
from tests.server.test_studio_files import workbook

RED, GREEN, BLUE = (strip(color, side=32) for color in (b"\xff\0\0", b"\0\xff\0", b"\0\0\xff"))
GIVE_FILE = """(target, [way, name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(way === "drop"
        ? new DragEvent("drop", { dataTransfer: data, bubbles: true, cancelable: true })
        : new ClipboardEvent("paste", { clipboardData: data, bubbles: true, cancelable: true }));
}"""
SMALL_TEXT = """() => [...document.querySelectorAll("body *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12)
    .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def designer(visit, workshop) -> Designer:
    return Designer(visit(workshop, owner=True))


def url_of(image):
    return f"data:image/png;base64,{base64.b64encode(image).decode()}"


def open_folder(designer, folder):
    designer.player.link("Studio").click()
    designer.player.button("Open a folder").click()
    designer.page.get_by_label("Folder", exact=True).fill(str(folder))
    designer.keys.press("Enter")
    expect(designer.cursor).to_be_visible()


def test_an_image_is_chosen_pasted_and_dropped_and_is_seen_in_play(designer):
    page, cell = designer.page, designer.cell("skeleton", "image")

    def choose(button, content):
        with page.expect_file_chooser() as chooser:
            designer.player.button(button).click()
        chooser.value.set_files({"name": "from disk.png", "mimeType": "image/png", "buffer": content})

    designer.create("Dungeon", "Art")
    designer.table("enemies").click()
    designer.write("skeleton", "image", "art/comet.png")
    choose("Choose this file", RED + bytes(9_000_000))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("file can't be used.*limit of 2 MB"))
    choose("Choose this file", RED)
    expect(cell.locator("img")).to_have_attribute("src", url_of(RED))
    expect(cell).to_have_text("art/comet.png")
    expect(designer.faults).to_contain_text("Live")

    designer.box.evaluate(GIVE_FILE, ["paste", "comet.png", list(GREEN)])
    expect(cell).to_have_text("art/comet-2.png")
    designer.keys.press("Control+z")
    expect(cell.locator("img")).to_have_attribute("src", url_of(RED))
    assert [file.name for file in (designer.folder / "art").iterdir()] == ["comet.png"]

    designer.cell("bat", "image").evaluate(GIVE_FILE, ["drop", "bat.png", list(BLUE)])
    expect(designer.cell("bat", "image").locator("img")).to_have_attribute("src", url_of(BLUE))
    designer.play()
    expect(page.locator(f'img[src="{url_of(BLUE)}"]').first).to_be_visible()


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("ships", {"ships": "new_unit", "statuses": "new_boon"}),
        ("party", {"characters": "new_unit", "skills": "new_held"}),
        ("dungeon", {"enemies": "new_foe", "skills": "new_held"}),
        ("blocks", {"skills": "new_skill"}),
        ("arena", {"skills": "new_skill"}),
    ],
)
def test_a_new_row_is_one_click_from_a_fight_that_has_it(designer, tmp_path, game, rows):
    open_folder(designer, write_mod(game, tmp_path / f"new {game}"))
    for table, id in rows.items():
        designer.table(table).click()
        expect(designer.table(table)).to_have_attribute("aria-current", "page")
        designer.search(id)
        designer.cell(id, "id").click()
        designer.play()
        expect(designer.player.link("Back to the Studio")).to_be_visible()
        named = designer.page.get_by_text(id).or_(designer.page.get_by_label(id))
        expect(named.locator("visible=true").first).to_be_visible()
        designer.come_back()


def test_a_row_is_added_named_and_renamed(designer):
    page, cell, keys, player = designer.page, designer.cell, designer.keys, designer.player
    designer.create("Ships", "Bob's fleet")
    player.button("Add a row").click()
    page.get_by_label("The new row's id").fill("bomb")
    keys.press("Enter")
    expect(cell("bomb", "effect")).to_have_attribute("data-cursor", "")
    expect(cell("bomb", "effect")).to_have_attribute("aria-invalid", "true")
    expect(designer.faults).to_contain_text("every skill needs a value here")
    keys.type("damage(6)\n")
    cell("bomb", "id").click()
    player.button("→ Give it a name").click()
    expect(designer.cursor).to_have_text("bomb")

    designer.table("ships").click()
    cell("small", "skills").click()
    keys.type("bom")
    expect(page.get_by_role("option", name="time_bomb")).to_be_visible()
    keys.type("\n")
    assert designer.saved("ships") == {"small": {"skills": "bom"}}
    designer.write("small", "skills", "cannon1 bomb")

    designer.write("small", "id", "dinghy")
    page.get_by_role("dialog").get_by_role("button", name="Rename").click()
    expect(designer.cursor).to_have_text("dinghy")
    cell("dinghy", "skills").click()
    player.button("→ skills bomb").click()
    designer.write("bomb", "id", "mortar")
    assert designer.saved("ships")["dinghy"]["skills"] == "cannon1 mortar"
    assert designer.saved("text")["skills.mortar"] == {"en": "bomb"}
    expect(designer.faults).to_have_text("✓ Live. New matches play these tables.")
    keys.press("Control+z")
    expect(designer.cursor).to_have_text("bomb")
    assert designer.saved("ships")["dinghy"]["skills"] == "cannon1 bomb"

    player.link("Studio").click()
    page.get_by_role("region", name="Start a pack").get_by_role("button", name="Ships").click()
    for name, headline in [("Bob's fleet", "Another pack has that name"), ("x" * 99, "too long")]:
        page.get_by_label("Name").fill(name)
        player.button("Create").click()
        expect(page.get_by_role("alert").locator("strong")).to_contain_text(headline)


def test_a_note_locks_no_cell_and_a_phone_has_no_small_text_and_keeps_commas(visit, workshop, tmp_path):
    designer = Designer(visit(workshop, owner=True, **PHONE))
    page, player = designer.page, designer.player
    (tmp_path / "pack.toml").write_text('extends = "party"')
    rows = [["id", "bounty", "colr"], ["wren", "30", ""]]
    (tmp_path / "rules.xlsx").write_bytes(
        workbook(characters=rows, notes=[[("=AVERAGE(characters!B:B)", 30)]])
    )
    open_folder(designer, tmp_path)
    player.button("Preview").click()
    expect(page.get_by_role("region", name="Chain")).to_be_visible()
    assert page.evaluate(SMALL_TEXT) == []

    designer.table("characters").click()
    designer.write("wren", "bounty", "0,3")
    expect(page.locator(".studio-file")).to_have_attribute("data-saved", "true")
    assert page.evaluate(SMALL_TEXT) == []
    assert inspect(tmp_path).pack.rows("characters")["wren"]["bounty"] == 0.3

    player.link("Lab").click()
    player.choose("Question", "Tune")
    assert page.evaluate(SMALL_TEXT) == []
    low, _, trials = page.locator(".studio-lab-row input").all()
    for box in (low, trials):
        box.clear()
        box.press_sequentially("0,3")
    assert "whole number" in trials.evaluate("(box) => box.validationMessage")
    trials.fill("1")
    # The run itself would take minutes.
    page.route("**/lab", lambda route: route.fulfill(body="null"))
    with page.expect_request(lambda request: request.method == "POST") as sent:
        player.button("Run").click()
    assert sent.value.post_data_json["target"][0] == 0.003
