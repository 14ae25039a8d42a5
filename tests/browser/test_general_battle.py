"""The screens that follow a folder's rows: each template's run, secret choices, and a game unlike them."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser import rooms
from tests.browser.folder import Folder
from tests.browser.player import PHONE
from tests.browser.test_access import audit, inspect
from tests.server.guest import Guest
from tests.serving import Server

RELAY = {
    "settings": "id,first,second,basics,company\nstandard,knight,goblin,attack,knight",
    "phases": "id,turns\nactions,timeline",
    "stats": 'id,kind,max,triggers\ncharge,pool,2,"on(use, gain(charge, 1))"',
    "units": "id,hp,speed,skills,price\nknight,30,200,nova,\nsquire,9,1,,3\ngoblin,4,10,,\nogre,13,10,,",
    "skills": "id,cost,cuts_in,targets,effect\nattack,,,one,damage(4)\nnova,charge 2,yes,all,damage(9)",
    "boons": "id,price,aimed,effect\nstew,1,yes,grow(5)",
    "run": """id,kind,enemies,waves,offers,gold,effect,next,speaker
market,shop,,,squire stew,5,,,
fork,scene,,,,,,inn road,knight
inn,rest,,,,,grow(1),,
road,fight,goblin,ogre,,,,,""",
    "text": "id,en\ngame.title,Relay\nrun.fork.text,It is getting dark.",
}


def play_on(player, server, choice, until=lambda view: False):
    """Leaves the match, makes the same choice over and over from a socket, and comes back."""
    page = player.page
    page.goto(server.origin)
    with closing(Guest(server, page.evaluate("JSON.parse(localStorage['fracas.profile'])"))) as tab:
        [match] = tab.http.get("/api/matches").json()
        update = tab.ask("join", room=match["room"], token=match["token"])["update"]
        while not update["result"] and not until(update["view"]):
            # To reorder the team would never lead anywhere.
            number = tab.send(0, [[each for each in update["choices"] if each["verb"] != "swap"][choice]])
            update = tab.until(lambda latest, number=number: latest["number"] >= number)
    page.goto(f"{server.origin}/#/match/{match['room']}")


def test_a_run_of_cards_is_played_continued_after_a_restart_and_lost(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(server)
        game, page = Folder(player), player.page
        game.start_run("Lantern Descent")
        game.go_on()
        expect(game.hand).to_have_count(5)
        page.locator('[data-pile="draw_pile"]').click()
        expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(7)
        page.keyboard.press("Escape")
        audit(page, page.locator(".stock-intent"))

        # Five cards of this deck always hold one of these.
        card = game.hand.filter(has_text=re.compile("^(Jab|Guard)")).first
        card.drag_to(page.locator('[data-far="true"] .combat-unit').first)
        expect(game.hand).to_have_count(4)
        expect(page.locator(".stock-orb b")).to_have_text("2")
        held = game.hand.locator("strong").all_text_contents()

        server.kill()
        server.start()
        page.goto(server.origin)
        page.get_by_role("region", name="Continue").get_by_role("link", name="Continue").click()
        expect(game.hand.locator("strong")).to_have_text(held)
        game.press(player.button("End turn"))
        play_on(player, server, -1)
        expect(player.result).to_contain_text("The run ends here: The Shaft")


def test_a_run_of_monsters_drafts_three_replaces_the_fallen_and_ends(visit, server):
    player = visit()
    game, page = Folder(player), player.page
    game.start_run("Wild Bout")
    game.go_on()
    for _ in range(3):
        game.press(game.offers)
    names = game.members.locator(".combat-unit-name").all_text_contents()
    game.members.last.drag_to(game.members.first)
    expect(game.members.locator(".combat-unit-name")).to_have_text([names[2], *names[:2]])
    game.go_on()
    game.skill("Switch").click()
    game.press(game.marks)
    expect(player.log).to_contain_text(re.compile(rf"{names[0]}( \d)? takes the field"))

    # The first choice is to switch, for as long as there is anyone to switch to.
    play_on(player, server, 0, until=lambda view: view["asking"] == "replacement")
    expect(page.locator(".stock-briefing")).to_have_text("Choose who comes on")
    game.press(game.skills)
    expect(page.locator('.stock-bench [data-alive="false"]').last).to_contain_text("Fallen")
    play_on(player, server, 0)
    expect(player.result).to_contain_text("Fights won")


def test_a_run_of_toys_shops_on_a_phone_and_spends_its_lives(visit):
    player = visit(**PHONE)
    game, page = Folder(player), player.page
    game.start_run("Toy Parade")
    game.go_on()
    for _ in range(2):
        game.press(game.offers)
    game.members.first.tap()
    inspect(player.button("Sell"))
    game.press(player.button("Sell"))
    game.press(player.button("Reroll"))
    expect(game.members).to_have_count(1)
    expect(page.locator(".stock-purse").get_by_role("img", name="3 gold")).to_be_visible()
    way_on = page.locator(".stock-leave").or_(player.button("Begin the battle"))
    while not player.button("Play again").is_visible():
        game.press(way_on)
    expect(player.result.get_by_role("img", name="Lives: 0")).to_be_visible()


def meet(visit, title):
    ann, bob = visit(), visit()
    rooms.follow(bob, "Bob", rooms.open_room(ann, "Ann", title, "Private"))
    return ann, bob


def test_a_rival_s_choice_in_a_duel_stays_hidden(visit):
    ann, bob = meet(visit, "Wild Bout")
    ann.button("Change the teams").click()
    side = ann.page.get_by_role("region", name="Second side")
    side.get_by_role("button", name="Clear").click()
    side.get_by_role("button", name="Crag Tortoise").click()
    ann.button("Done").click()
    expect(bob.page.locator('.stock-room-side[data-side="1"] li')).to_have_text(["Crag Tortoise"])
    rooms.start(ann, bob)

    Folder(bob).skill("Dig In").click()
    Folder(ann).skill("Flare Burst").click()
    Folder(bob).press(ann.button("Use"))
    expect(ann.page.locator(".stock-intent")).to_have_text("Flare Burst")
    expect(ann.page.get_by_text("Waiting for Bob")).to_be_visible()
    assert "Flare Burst" not in bob.page.content()
    expect(Folder(bob).skill("Dig In")).to_have_attribute("aria-pressed", "true")
    bob.button("Use").click()
    expect(bob.log).to_contain_text(re.compile("Cinder Fox: Flare Burst.*Crag Tortoise: Dig In"))


def test_two_shop_at_once_and_wait_for_each_other(visit):
    ann, bob = meet(visit, "Toy Parade")
    rooms.start(ann, bob)
    ann.button("Continue").click()
    expect(ann.page.get_by_text("Waiting for Bob")).to_be_visible()
    bob.button("Continue").click()
    for player in (ann, bob):
        Folder(player).offers.first.click()
        player.button("To battle").click()
    for player in (ann, bob):
        expect(player.result.locator(".stock-purse")).to_have_count(2)


def test_a_timeline_with_cut_ins_waves_and_paths_is_won_by_keyboard_and_replayed(visit, tmp_path):
    (pack := tmp_path / "relay").mkdir()
    (pack / "pack.toml").write_text('game = "battle"\nname = "relay"\n')
    for name, text in RELAY.items():
        (pack / f"{name}.csv").write_text(text)
    with Server(tmp_path, arguments=["--pack", str(pack)]) as server:
        player = visit(server)
        game, page = Folder(player), player.page

        def press(showing, *keys):
            expect(showing).to_be_visible()
            for key in keys:
                page.keyboard.press(key)

        game.set_up("relay")
        audit(page, player.button("Start the fight"))
        player.button("Start a run").press("Enter")
        press(game.offers.first, "1")
        press(game.members.nth(1), "1")
        game.members.first.press("Enter")
        expect(game.members.first).to_contain_text("35 / 35")
        audit(page, game.stop)
        player.button("Continue").press("Enter")
        expect(page.locator(".stock-telling")).to_contain_text(re.compile("knight.*It is getting dark"))
        player.button("inn").press("Enter")
        press(game.members.filter(has_text="36 / 36"), "Enter")
        press(page.get_by_role("complementary", name="Timeline"), "Enter")
        press(game.card("ogre"), "1", "Enter")
        expect(game.card("goblin")).to_have_count(0)
        press(page.get_by_text("Cut in?"), "1", "Enter")
        expect(player.result).to_contain_text("You have come to the end of Relay")
        player.link("Watch again").click()
        expect(page.locator(".transport output")).to_have_text("Victory")
        expect(player.log).to_contain_text(re.compile("Wave 2.*knight: nova"))


def test_an_intent_foretells_its_damage_and_two_at_one_screen_choose_in_turn(visit):
    player = visit()
    game, page = Folder(player), player.page
    player.button("Lantern Descent").click()
    player.link("One fight").click()
    player.button("Start the fight").click()
    game.press(player.button("End turn"))
    harm = int(page.locator(".stock-intent b").inner_text())
    page.keyboard.press("e")
    expect(player.log).to_contain_text(f"Wayfarer loses {harm} HP")

    game.set_up("monsters")
    player.choose("Second side", "Person")
    player.button("Start the fight").click()
    game.skill("Switch").click()
    game.card("Moss Toad").click()
    expect(page.get_by_text("Player 2: Choose in secret")).to_be_visible()
    expect(page.locator(".stock-intent, .combat-unit:focus")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(player.log).to_contain_text(re.compile("Moss Toad takes the field.*Spark Wisp: Arc Bolt"))


def test_someone_who_keeps_a_skill_is_asked_no_more_and_uses_it_in_their_turn(visit, tmp_path):
    (pack := tmp_path / "relay").mkdir()
    (pack / "pack.toml").write_text('game = "battle"\nname = "relay"\n')
    units = "id,hp,speed,skills\nknight,30,100,nova\ngoblin,17,100,"
    for name, text in (RELAY | {"units": units, "stats": "id,kind,max,base\ncharge,pool,2,2"}).items():
        if name not in ("run", "text"):
            (pack / f"{name}.csv").write_text(text)
    with Server(tmp_path, arguments=["--pack", str(pack)]) as server:
        player = visit(server)
        game = Folder(player)
        game.set_up("relay")
        player.button("Start the fight").click()
        player.button("Stop asking").click()
        for skill, left in [("attack", 13), ("nova", 4)]:
            expect(player.button("Ask to cut in")).to_be_visible()
            game.skill(skill).click()
            game.press(game.card("goblin"))
            expect(game.card("goblin")).to_contain_text(f"{left} / 17")
