import re

from playwright.sync_api import expect

from tests.browser.studio import Designer


def test_the_lab_is_stopped_then_run_and_one_of_its_games_is_watched(visit, workshop):
    player = visit(workshop, owner=True)
    designer, page = Designer(player), player.page
    designer.create("Ships", "In the lab")
    player.link("Lab").click()
    report = page.frame_locator("iframe")

    player.choose("Precision, in points", "±1")
    player.button("Run").click()
    expect(page.get_by_role("progressbar")).to_have_accessible_name(
        re.compile(r"^[1-9].* games played"), timeout=60_000
    )
    player.button("Stop").click()
    expect(report.get_by_text("It was stopped early")).to_be_visible()

    player.choose("Question", "Sweep")
    page.get_by_label("Cell and values").fill("ships.bgi.hp=1..3")
    player.button("Run").click()
    expect(page.get_by_role("alert")).to_contain_text('did you mean "big"')

    player.choose("Question", "Balance")
    player.choose("Precision, in points", "±5")
    page.get_by_label("Game options").fill("first=big\nsecond=small")
    player.button("Run").click()
    expect(report.get_by_text("Side 0 has the advantage")).to_be_visible(timeout=60_000)
    expect(report.get_by_role("img").first).to_be_visible()
    with page.expect_download() as saved:
        player.button("Save CSV").click()
    assert "Sides,side 0,1," in saved.value.path().read_text("utf-8-sig")

    (designer.folder / "ships.csv").write_text("id,hp\nbig,2\n")
    expect(page.get_by_text("The tables have changed since the last run")).to_be_visible()
    expect(page.locator("iframe")).to_have_count(0)
    player.button("Show the earlier tables' report").click()
    expect(page.get_by_text("This report is about earlier tables")).to_be_visible()
    page.get_by_label("Seed").fill("7")
    player.button("Watch this game").click()
    expect(page.get_by_role("slider")).to_be_visible(timeout=60_000)


def test_the_form_and_past_reports_are_kept_and_a_figure_opens_its_moment(visit, workshop):
    player = visit(workshop, owner=True)
    Designer(player).create("Ships", "Asking why")
    page, report = player.page, player.page.frame_locator("iframe")
    player.link("Lab").click()
    player.choose("Precision, in points", "±10")
    page.get_by_label("Game options").fill("first=heal,small\nsecond=big")
    player.choose("Question", "Why")
    player.button("Run").click()
    expect(report.get_by_text("Wasted at the maximum", exact=True)).to_be_visible(timeout=60_000)

    player.choose("Question", "Meta")
    page.get_by_label("Budget").fill("0")
    player.button("Run").click()
    expect(page.get_by_role("alert")).to_contain_text("a budget of 0 buys nothing")
    player.link("Tables").click()
    player.link("Lab").click()
    expect(page.get_by_label("Budget")).to_have_value("0")
    page.reload()
    expect(page.get_by_label("Game options")).to_have_value("first=heal,small\nsecond=big")

    page.get_by_label("Past reports").select_option("1")
    report.get_by_role("row").filter(has_text="Galleon").get_by_role("link").last.click()
    expect(page.get_by_role("slider")).to_be_visible(timeout=60_000)
    assert page.evaluate("history.state.step") > 0
    assert int(page.get_by_role("slider").input_value()) >= page.evaluate("history.state.step")
    page.go_back()
    player.button("Delete this report").click()
    expect(page.get_by_label("Past reports")).to_have_count(0)
