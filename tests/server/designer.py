"""The Studio's routes, as the owner uses them."""

from pathlib import Path

import httpx

from tests.server.guest import PATIENCE

DUEL = {"game": "ships", "options": {"first": "small", "second": "small"}, "seats": ["me", "random"]}


def ships_file(pack):
    return Path(pack["folder"], "ships.csv")


def hp_in(guest, digest):
    ships = guest.http.get(f"/api/packs/{digest}/codex").json()["entries"]["ships"]
    return next(int(ship["hp"]) for ship in ships if ship["id"] == "small")


def hp_in_a_new_match(guest, name):
    return hp_in(guest, guest.ask("create", **DUEL, pack=name)["state"]["pack"])


class Designer:
    def __init__(self, server):
        headers = {"X-Fracas-Owner": server.owner}
        self.http = httpx.Client(base_url=f"{server.origin}/api/studio", headers=headers, timeout=PATIENCE)

    def ask(self, method, path, **arguments):
        reply = self.http.request(method, path, **arguments)
        assert reply.is_success, reply.text
        return reply.json()

    def create(self, game, name, form="mod"):
        return self.ask("POST", "/packs", json={"game": game, "name": name, "form": form})

    def share(self, pack, shared=True):
        return self.ask("PUT", f"/packs/{pack['key']}/sharing", json={"shared": shared})

    def table(self, pack, table):
        return self.ask("GET", f"/packs/{pack['key']}/tables/{table}")

    def edit(self, pack, table, id, **cells):
        edit = {"version": self.table(pack, table)["version"], "rows": [{"id": id, "cells": cells}]}
        return self.ask("PATCH", f"/packs/{pack['key']}/tables/{table}", json=edit)["pack"]

    def until(self, pack, wanted):
        """Follows a pack's revisions, as the page does."""
        for _ in range(5):
            if wanted(pack):
                return pack
            pack = self.ask("GET", f"/packs/{pack['key']}", params={"after": pack["revision"]})
        raise AssertionError(pack)
