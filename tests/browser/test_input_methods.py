"""Safari can't be run here, so Chromium is sent the key event that Safari gives as a composition ends."""

from playwright.sync_api import expect

from tests.browser.studio import Designer


def confirm_as_safari_does(page, text):
    """The text is committed first. Then comes Enter, no longer composing, with the `keyCode` 229."""
    page.keyboard.insert_text(text)
    key = {"type": "keyDown", "key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", key)


def test_the_enter_that_confirms_chinese_submits_no_form_and_saves_no_cell(visit, workshop):
    player = visit(workshop, owner=True)
    designer, page = Designer(player), player.page
    player.link("Studio").click()
    page.get_by_role("region", name="Start a pack").get_by_role("button", name="Ships").click()
    page.get_by_label("Name").fill("")
    confirm_as_safari_does(page, "舰")
    page.keyboard.insert_text("队")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1, name="舰队")).to_be_visible()

    designer.table("text").click()
    designer.search("ships.small")
    designer.cell("ships.small", "en").dblclick()
    designer.box.fill("")
    confirm_as_safari_does(page, "小")
    page.keyboard.insert_text("船")
    page.keyboard.press("Enter")
    assert designer.saved("text") == {"ships.small": {"en": "小船"}}
