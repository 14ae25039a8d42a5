"""A profile apart from any one browser."""

from tests.serving import Server


def test_a_code_gives_its_profile_however_it_is_typed_and_never_changes(on_each_database):
    guest, other = on_each_database(), on_each_database()
    guest.ask("create", game="dungeon", career=True)
    code = guest.http.post("/api/profile/code").json()["code"]
    assert guest.http.post("/api/profile/code").json()["code"] == code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code, f" {code.lower().replace('-', ' ')}\n", wide):
        found = other.http.post("/api/profile/lookup", json={"code": typed}).json()
        assert (found["profile"], found["matches"], found["careers"]) == (guest.profile, 1, ["dungeon"])
    for typed in (code[:-1], "", "%"):
        refused = other.http.post("/api/profile/lookup", json={"code": typed})
        assert (refused.status_code, refused.json()["error"]["code"]) == (404, "unknown_code")
    assert other.http.post("/api/profile/code", headers={"X-Fracas-Profile": ""}).status_code == 400


def test_the_owners_profile_follows_them_and_none_that_they_played_is_dropped(tmp_path, connect):
    with Server(tmp_path) as server:
        first, blank, earlier = (connect(server) for _ in range(3))

        def arrive(guest, **query):
            owner = {"X-Fracas-Owner": server.owner}
            return guest.http.post("/api/profile/owner", headers=owner, params=query).json()

        for guest in (first, earlier):
            guest.ask("create", game="dungeon", career=True)
        assert arrive(first) == arrive(blank) == [first.profile]
        assert arrive(earlier) == arrive(first) == [earlier.profile, first.profile]
        assert arrive(first, chosen="true") == arrive(earlier) == [first.profile, earlier.profile]
        assert blank.http.post("/api/profile/owner").status_code == 403
