"""A pack's own rules in the Studio: new columns, tests on each save, and the sandbox."""

from playwright.sync_api import expect

from tests.browser.studio import Designer


def test_a_new_stat_is_a_column_and_a_failing_test_says_why(visit, workshop):
    player = visit(workshop, owner=True)
    designer, page = Designer(player), player.page
    designer.create("Ships", "Own stat")
    designer.table("ships").click()
    expect(designer.cell("big", "hp")).to_be_visible()
    (designer.folder / "stats.csv").write_text("id,kind,base\nluck,stat,3\n")
    (designer.folder / "tests.csv").write_text(
        "id,first,second,do,expect\nlucky,big,big,play(cannon1),self.luck == 7\n"
    )
    tests = page.get_by_role("region", name="Tests")
    expect(tests).to_contain_text("1 failed", timeout=60_000)
    expect(tests).to_contain_text("self.luck == 7")
    expect(tests).to_contain_text("takes 1 damage")
    tests.get_by_role("button", name="lucky").click()
    expect(designer.cell("lucky", "expect")).to_have_attribute("data-fault", "error")

    designer.cell("lucky", "given").dblclick()
    designer.keys.type("set(self.lu")
    expect(page.get_by_role("option", name="A unit's luck")).to_be_visible()
    designer.keys.press("Escape")
    designer.table("ships").click()
    designer.write("big", "luck", "7")
    expect(tests).to_have_text("✓ Tests: 1 passed")
    assert designer.saved("ships") == {"big": {"luck": "7"}}


def test_a_sandbox_fight_with_forced_luck_is_kept_as_a_test(visit, workshop):
    player = visit(workshop, owner=True)
    designer, page = Designer(player), player.page
    designer.create("Party", "In the sandbox")
    player.link("Sandbox").click()
    page.get_by_role("region", name="Second side").get_by_role("button", name="Add a unit").click(
        timeout=60_000
    )
    page.get_by_role("dialog").get_by_role("button", name="Wolf").click()
    wren, wolf = page.get_by_role("article", name="(self)"), page.get_by_role("article", name="(enemy(2))")
    hp = wolf.get_by_label("HP", exact=True)
    hp.fill("90")
    hp.press("Enter")
    wren.get_by_role("button", name="Attack").click()
    wolf.get_by_role("button", name="Aim here").click()
    expect(hp).to_have_value("50")
    page.get_by_role("region", name="Luck").get_by_role("combobox").first.select_option("yes")
    expect(hp).to_have_value("40")
    player.log.get_by_text("takes").first.click()
    expect(player.log.get_by_text("Rounded")).to_be_visible()

    player.button("Keep as a test").click()
    player.button("Kept as the test attack").click()
    expect(page.get_by_role("region", name="Tests")).to_have_text("✓ Tests: 1 passed")
    assert (
        designer.saved("tests")["attack"].items() >= {"luck": "yes", "given": "set(enemy(2).hp, 90)"}.items()
    )
    assert "enemy(2).hp == 40" in designer.saved("tests")["attack"]["expect"]
