"""New game. The tutorial's test covers the nearly empty game, new columns and tables, and the lab."""

from playwright.sync_api import expect

from tests.browser.studio import Designer


def new_game(player, starter, *names):
    """Each name but the last is refused."""
    player.link("Studio").click()
    player.button("New game").click()
    player.page.get_by_role("radio", name=starter).check()
    for name in names:
        player.page.get_by_role("textbox", name="Name").fill(name)
        player.button("Create").click()
        if name != names[-1]:
            expect(player.page.get_by_role("alert")).to_contain_text("Another pack has that name")
    designer = Designer(player)
    expect(designer.cursor).to_be_visible()
    return designer


def test_a_copy_of_a_template_is_edited_rehearsed_and_played_under_its_own_name(visit, workshop):
    player = visit(workshop, owner=True)
    page, designer = player.page, new_game(player, "Lantern Descent", "Ships", "深渊牌局")
    designer.table("zones").click()
    designer.write("hand", "size", "9")
    assert designer.saved("zones")["hand"]["size"] == "9"

    designer.table("units").click()
    player.button("Add a column").click()
    page.get_by_label("Heading").fill("HP")
    expect(page.get_by_text("This table has that column already")).to_be_visible()
    page.get_by_label("Heading").fill("kind")
    page.keyboard.press("Enter")
    expect(designer.cell("kind", "id")).to_have_attribute("data-fault", "error")
    player.button("Undo").click()
    expect(designer.cell("kind", "id")).to_have_count(0)

    player.link("Sandbox").click()
    expect(page.get_by_role("article", name="(self)")).to_be_visible(timeout=60_000)
    designer.play()
    page.goto(player.origin)
    expect(page.get_by_role("region", name="Continue")).to_contain_text("深渊牌局")
    page.get_by_role("button", name="深渊牌局", exact=True).click()
    expect(page.locator(".hero h1")).to_have_text("深渊牌局")


def test_a_copy_of_party_has_a_card_that_leads_to_its_own_campaign(visit, workshop):
    player = visit(workshop, owner=True)
    new_game(player, "Party", "My saga")
    player.link("Home").click()
    with player.page.expect_request("**/api/games/party/career?pack=My*"):
        player.button("Start My saga").click()
    expect(player.page.get_by_role("group", name="Pack")).to_have_count(0)
