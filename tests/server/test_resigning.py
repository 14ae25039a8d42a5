"""Giving up and going away, over real sockets: what happens to the match, and what is said of it."""

import pytest

RESIGN = {"verb": "resign"}


def table(connect, game, people, bots=(), **wanted):
    guests = [connect() for _ in range(people)]
    seats = wanted.pop("seats", ["me", *["open"] * (people - 1), *bots])
    made = guests[0].ask("create", game=game, seats=seats, start=False, **wanted)
    guests[0].token = made["token"]
    for guest in guests[1:]:
        guest.ask("join", room=made["room"])
    guests[0].ask("start")
    return guests


def marks(seats):
    return [[mark for mark in ("resigned", "helped") if seat[mark]] for seat in seats]


@pytest.mark.parametrize("game", ["ships", "party", "blocks", "arena"])
@pytest.mark.parametrize("how", ["resigns", "leaves"])
def test_the_result_the_list_and_the_replay_say_who_resigned(connect, game, how):
    host, guest = table(connect, game, 2, countdown=3)
    guest.send(1, [RESIGN]) if how == "resigns" else guest.ask("leave")
    last = host.until(lambda update: update["result"])
    [listed] = guest.http.get("/api/matches").json()
    shown = guest.http.get(f"/api/matches/{last['room']}/screening").json()
    for told in (last, listed, shown):
        assert (told["result"]["winner"], marks(told["seats"])) == (0, [[], ["resigned"]])


def test_a_host_who_leaves_a_game_of_three_is_out_and_no_bot_takes_the_seat(connect):
    host, second, third = table(connect, "blocks", 3)
    host.ask("leave")
    place = second.state(lambda state: state["host"] and state["places"][0]["resigned"])["places"][0]
    assert not place["stand_in"]
    # Those who go out on the same tick share a place.
    left_by = second.latest()["tick"]
    third.until(lambda update: update["tick"] > left_by)
    third.send(2, [RESIGN])
    second.until(lambda update: update["result"])
    [listed] = host.http.get("/api/matches").json()
    assert (listed["result"]["ranks"], marks(listed["seats"])) == (
        [2, 0, 1],
        [["resigned"], [], ["resigned"]],
    )


def test_leaving_resigns_nothing_if_it_says_so_or_another_tab_stays_or_the_rest_are_bots(connect):
    host, guest = table(connect, "ships", 2)
    guest.ask("leave", resign=False)
    tab = connect()
    tab.ask("join", room=host.latest()["room"], token=host.token)
    tab.ask("leave")
    tab.ask("create", game="ships")
    tab.ask("leave")
    assert [each.http.get("/api/matches").json()[0]["result"] for each in (host, tab)] == [None, None]


def test_an_arena_team_plays_on_until_its_last_person_resigns(connect):
    seats = ["me", "open", "easy", "open", "easy", "easy"]
    first, second, rival = table(connect, "arena", 3, seats=seats)
    sides = [place["side"] for place in rival.state()["places"]]
    assert sides[0] == sides[1] == sides[2] != sides[3]
    first.send(0, [RESIGN])
    assert rival.until(lambda update: update["seats"][0]["resigned"])["result"] is None
    second.send(1, [RESIGN])
    last = rival.until(lambda update: update["result"])
    assert (last["result"]["winner"], marks(last["seats"])[:3]) == (
        sides[3],
        [["resigned"], ["resigned"], []],
    )


def test_a_stand_in_does_nothing_while_the_people_do_nothing(connect):
    host, second, _ = table(connect, "blocks", 3, grace_seconds=1)
    host.drop()
    second.state(lambda state: state["places"][0]["stand_in"])
    since = second.latest()["tick"]
    last = second.until(lambda update: update["tick"] > since + 180)
    boards = last["view"]["boards"]
    assert (boards[0]["pieces"], boards[0]["piece"]) == (0, boards[1]["piece"])
    assert marks(last["seats"]) == [["helped"], [], []]


def test_a_turn_that_the_timer_played_is_marked(connect):
    host, _ = table(connect, "ships", 2, turn_seconds=1)
    assert marks(host.until(lambda update: update["waiting"] == [1])["seats"]) == [["helped"], []]
