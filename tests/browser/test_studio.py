"""The Studio: editing a pack in the grid and on disk, and playing it."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.studio import Designer


@pytest.fixture
def designer(visit, workshop) -> Designer:
    return Designer(visit(workshop, owner=True))


def expect_first_shot(player: Player, damage: int) -> None:
    """The first Frigate is armed with `cannon3`. The other ships fire elsewhere."""
    expect(player.dock).to_be_visible()
    for given, sign in enumerate(["B4", "B1", "B2", "B3"], 1):
        player.ship(sign).click()
        expect(player.orders).to_have_count(given)
    player.fire()
    expect(player.log).to_contain_text(f"B4 loses {damage} HP, {10 - damage} left")


def test_edits_in_the_grid_and_on_disk_reach_new_battles_but_not_a_running_one(designer):
    player, page = designer.player, designer.page
    designer.create("Ships", "Loop")
    designer.write("cannon3", "effect", "damage(4)")
    designer.play()
    running = page.url
    designer.come_back()

    designer.write("cannon3", "effect", "damage(7)")
    assert designer.saved("skills") == {"cannon3": {"effect": "damage(7)"}}
    expect(designer.preview).to_contain_text("Deal 7 damage")
    designer.play()
    expect_first_shot(player, 7)
    designer.come_back()

    file = designer.folder / "skills.csv"
    file.write_bytes(file.read_bytes().replace(b"damage(7)", b"damage(9)"))
    expect(designer.cell("cannon3", "effect")).to_have_text("damage(9)")
    designer.play()
    expect_first_shot(player, 9)

    page.goto(running)
    expect(player.log).not_to_contain_text("B4 loses")
    expect_first_shot(player, 4)


def test_a_pasted_block_is_one_step_to_undo_and_rows_come_and_go(designer):
    player, cell = designer.player, designer.cell
    designer.create("Ships", "Rows")
    designer.table("ships").click()
    cell("big", "id").click()
    # `abilities` is what older packs call `skills`.
    designer.paste("id\thp\tcost\tabilities\r\nbig\t25\t4\tcannon1\r\nraft\t2\t1\tcannon1\r\n")
    expect(cell("big", "hp")).to_have_attribute("data-origin", "changed")
    pasted = {
        "big": {"hp": "25", "skills": "cannon1"},
        "raft": {"hp": "2", "cost": "1", "skills": "cannon1"},
    }
    assert designer.saved("ships") == pasted

    designer.keys.press("Control+z")
    expect(cell("big", "hp")).to_have_text("20")
    expect(cell("big", "skills")).to_have_attribute("data-origin", "inherited")
    player.button("Redo").click()
    expect(cell("big", "hp")).to_have_text("25")
    cell("big", "hp").click()
    player.button("↺ Back to 20").click()
    expect(cell("big", "hp")).to_have_text("20")

    player.button("Duplicate").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Add").click()
    expect(cell("big_2", "hp")).to_have_attribute("data-cursor", "")
    designer.keys.type("33\n")
    designer.search("raft")
    cell("raft", "hp").click()
    player.button("Remove").click()
    expect(cell("raft", "hp")).to_have_count(0)
    assert {id: row.get("hp") for id, row in designer.saved("ships").items()} == {"big": None, "big_2": "33"}


def test_faults_are_marked_while_typing_and_after_saving(designer):
    page, cell, keys = designer.page, designer.cell, designer.keys
    designer.create("Ships", "Faults")
    cell("cannon1", "effect").click()
    keys.type("appl")
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(designer.box).to_have_value("apply(")
    expect(page.locator(".studio-usage")).to_contain_text("apply(status")
    keys.type("brun)")
    expect(page.locator(".studio-verdict mark")).to_have_text("brun")
    keys.press("Enter")

    expect(cell("cannon1", "effect")).to_have_attribute("aria-invalid", "true")
    expect(designer.faults).to_contain_text("rooms get the last good version")
    expect(designer.table("skills")).to_contain_text("✕ 1")
    designer.table("ships").click()
    designer.faults.get_by_role("button", name="brun").click()
    expect(designer.cursor).to_have_text("apply(brun)")

    keys.type("apply(bur")
    page.get_by_role("option", name="burn statuses").click()
    keys.type(")\n")
    expect(designer.faults).to_contain_text("Live")
    keys.press("ArrowUp")
    designer.player.button("→ statuses burn").click()
    expect(cell("burn", "id")).to_have_attribute("data-cursor", "")


def test_an_outside_save_keeps_what_is_being_typed_and_is_not_overwritten_unasked(designer):
    cell, keys = designer.cell, designer.keys
    designer.create("Ships", "Both")
    file = designer.folder / "skills.csv"
    cell("cannon2", "effect").click()
    keys.type("damage(")
    file.write_text("")
    expect(designer.page.get_by_role("alert")).to_contain_text("can't be read")
    file.write_text("id,effect\ncannon1,damage(6)\n")
    expect(cell("cannon1", "effect")).to_have_text("damage(6)")
    keys.type("5)\n")
    expect(cell("cannon2", "effect")).to_have_text("damage(5)")
    assert designer.saved("skills") == {
        "cannon1": {"effect": "damage(6)"},
        "cannon2": {"effect": "damage(5)"},
    }

    keys.type("damage(8)")
    file.write_text("id,effect\ncannon3,damage(2)\n")
    expect(cell("cannon1", "effect")).to_have_text("damage(1)")
    keys.press("Enter")
    expect(designer.page.get_by_role("main").get_by_role("alert")).to_contain_text(
        "skills.csv was saved elsewhere"
    )
    assert "damage(2)" in file.read_text()
    designer.player.button("Make my change").click()
    assert designer.saved("skills") == {"cannon3": {"effect": "damage(8)"}}


def test_markup_stays_text_through_a_zip(designer, tmp_path):
    page, markup = designer.page, "<img src=x class=planted>"
    designer.create("Ships", "Markup")
    designer.table("text").click()
    designer.search("skills.cannon1")
    designer.write("skills.cannon1", "en", markup)
    with page.expect_download() as download:
        designer.player.button("Export as a zip").click()
    download.value.save_as(tmp_path / "shared.zip")
    with zipfile.ZipFile(tmp_path / "shared.zip") as archive:
        assert any(name.endswith("text.csv") for name in archive.namelist())

    first = designer.folder
    designer.player.link("Studio").click()
    page.get_by_label("Import a zip").set_input_files(tmp_path / "shared.zip")
    expect(designer.preview.get_by_role("option").first).to_have_text(markup)
    assert designer.folder != first
    designer.write("cannon1", "effect", markup)
    expect(designer.cell("cannon1", "effect")).to_have_attribute("aria-invalid", "true")
    expect(designer.cell("cannon1", "effect")).to_have_text(markup)
    expect(page.locator(".planted")).to_have_count(0)


def test_a_preview_is_scrubbed_follows_edits_and_leads_to_its_rows(designer):
    preview = designer.preview
    designer.create("Party", "Show")
    designer.cell("attack", "id").click()
    timeline, caster = preview.get_by_role("slider"), preview.locator('[data-acting="true"]')
    step = preview.get_by_role("button", name="attack cardMove")
    timeline.fill("150")
    expect(caster).to_have_attribute("style", re.compile("translate"))
    expect(step).to_have_attribute("data-active", "true")
    early = caster.get_attribute("style")
    timeline.fill("500")
    expect(caster).not_to_have_attribute("style", early)
    timeline.fill("150")
    expect(caster).to_have_attribute("style", early)

    length = timeline.get_attribute("max")
    step.click()
    expect(designer.table("cardMove")).to_have_attribute("aria-current", "page")
    expect(designer.cursor).to_have_text("attack")
    designer.write("attack", "time", "3")
    expect(timeline).not_to_have_attribute("max", length)

    preview.get_by_role("combobox").select_option("ember_waltz")
    expect(caster).to_have_count(2)
    designer.player.button("Try in battle").click()
    expect(designer.page.locator(".combat-battle .stock-fighter").first).to_be_visible()


def test_every_game_is_played_with_its_pack(designer):
    page, sent = designer.page, []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(str(frame))))
    for game in ["Party", "Dungeon", "Blocks", "Arena"]:
        designer.create(game, f"Own {game}", "Workbooks" if game == "Blocks" else "Small mod")
        designer.play()
        designer.come_back()
        assert any('"create"' in frame and f'"pack":"Own {game}' in frame for frame in sent)

    designer.cell("echo", "id").click()
    designer.player.button("Try on dummies").click()
    page.wait_for_url("**/#/match/*")
    designer.come_back()
    assert any('"first":["kestrel"],"mode":"practice"' in frame for frame in sent)


def test_a_choice_is_made_by_touch(visit, workshop):
    designer = Designer(visit(workshop, owner=True, **PHONE))
    designer.create("Ships", "Phone")
    designer.cell("cannon1", "phase").tap()
    designer.cell("cannon1", "phase").tap()
    designer.page.get_by_role("option", name="attack").tap()
    expect(designer.cell("cannon1", "phase")).to_have_text("attack")
    assert designer.saved("skills") == {"cannon1": {"phase": "attack"}}
    assert designer.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_guest_is_told_why_there_is_no_studio(visit, workshop):
    guest = visit(workshop)
    expect(guest.link("Play with friends")).to_be_visible()
    expect(guest.link("Studio")).to_have_count(0)
    guest.page.goto(f"{workshop.origin}/#/studio")
    expect(guest.page.get_by_role("alert")).to_contain_text("The Studio is for the server's owner")


def test_only_the_tables_on_the_screen_are_previewed_played_measured_or_exported(designer):
    player, page, asked = designer.player, designer.page, []
    page.on("websocket", lambda socket: asked.append(socket.url))
    page.on("download", lambda download: asked.append(download.url))
    designer.create("Ships", "Honest")

    def expect_refusals(reason):
        expect(designer.preview).to_contain_text(reason)
        expect(player.button("Try in battle")).to_have_count(0)
        for tab, button in [("Lab", "Run"), ("Tables", "Play this"), ("Tables", "Export as a zip")]:
            page.get_by_role("link", name=tab, exact=True).click()
            player.button(button).click()
            notice = page.locator(".notice", has_text=reason)
            notice.get_by_role("button", name="Close").click()
            expect(notice).to_have_count(0)

    designer.write("cannon1", "cooldown", "soon")
    expect_refusals("These tables have faults")
    designer.write("cannon1", "cooldown", "2")
    designer.saved("skills")
    lock = designer.folder / ".~lock.skills.csv#"
    lock.touch()
    designer.write("cannon1", "effect", "damage(6)")
    expect(page.locator(".studio-snag")).to_contain_text("skills.csv is open in a spreadsheet")
    expect_refusals("An edit in the grid isn't saved")
    assert asked == []
    expect(designer.faults).to_contain_text("Not saved")

    # The refusal must not cover the buttons that it asks for.
    player.button("Play this").click()
    expect(page.locator(".notice")).to_contain_text("Save it or drop it")
    player.button("Drop this change").click(trial=True)
    lock.unlink()
    player.button("Save again").click()
    designer.cell("cannon1", "id").click()
    expect(designer.preview).to_contain_text("Deal 6 damage")
    designer.play()


def test_an_edit_that_a_spreadsheet_saves_over_is_put_back(designer):
    designer.create("Ships", "Stale sheet")
    file = designer.folder / "skills.csv"
    file.write_text("id,effect\ncannon1,damage(2)\ncannon3,damage(4)\n")
    expect(designer.cell("cannon1", "effect")).to_have_text("damage(2)")
    designer.write("cannon1", "effect", "damage(6)")
    designer.saved("skills")
    file.write_text("id,effect\ncannon1,damage(2)\ncannon3,damage(5)\n")
    alert = designer.page.get_by_role("alert")
    expect(alert).to_contain_text("skills, cannon1, effect: damage(6) (now damage(2))")
    designer.player.button("Put my edits back").click()
    expect(alert).to_have_count(0)
    expect(designer.cell("cannon1", "effect")).to_have_text("damage(6)")
    assert designer.saved("skills") == {
        "cannon1": {"effect": "damage(6)"},
        "cannon3": {"effect": "damage(5)"},
    }


def test_a_guest_is_offered_a_pack_only_while_it_is_shared(designer, visit, workshop):
    designer.create("Ships", "Gift")
    guest = visit(workshop).page

    def expect_offered(count):
        guest.goto(f"{workshop.origin}/#/setup/ships/battle")
        guest.reload()
        expect(guest.get_by_role("radio").first).to_be_attached()
        expect(guest.get_by_role("radio", name="Gift")).to_have_count(count)

    expect_offered(0)
    for press, then, count in [("Share", "Shared", 1), ("Shared", "Share", 0)]:
        designer.page.get_by_role("button", name=press, exact=True).click()
        expect(designer.page.get_by_role("button", name=then, exact=True)).to_be_visible()
        expect_offered(count)
