"""A designer works on a pack of Ships that has 25,000 skills."""

import asyncio
import tempfile
from pathlib import Path

from aiohttp import ClientSession
from packs import copies

import fracas
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game
from fracas.packs.writer import write_pack
from stalls.harness import Stage

SKILLS = 25_000
EDITS = 2


def write_armoury(folder: Path) -> None:
    ships = fracas.load_pack("ships")
    tables = {**ships.tables, "skills": copies(ships.rows("skills"), SKILLS)}
    write_pack(Pack("ships", "armoury", tables), find_game("ships"), folder, xlsx=False)


async def ask(http: ClientSession, method: str, path: str, body: Json = None) -> Json:
    async with http.request(method, f"/api/{path}", json=body) as reply:
        return await reply.json()


async def set_hp(http: ClientSession, key: str, hp: int) -> Json:
    path = f"studio/packs/{key}/tables/ships"
    edit = {"version": "", "anyway": True, "rows": [{"id": "small", "cells": {"hp": str(hp)}}]}
    return (await ask(http, "PATCH", path, edit))["pack"]


async def designing(stage: Stage) -> None:
    owner = await stage.player(owner=True)
    http = await stage.http(owner)
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(write_armoury, Path(folder))
        async with stage.watch(f"Opens a pack of {SKILLS:,} skills in the Studio"):
            pack = await ask(http, "POST", "studio/opened", {"folder": folder})
        async with stage.watch("Shows its skills in the grid"):
            await ask(http, "GET", f"studio/packs/{pack['key']}/tables/skills")
        for attempt in ("Fetches its codex", "Fetches it again"):
            async with stage.watch(attempt):
                await ask(http, "GET", f"packs/{pack['digest']}/codex")
        for hp in range(50, 50 + EDITS):
            async with stage.watch("Edits a cell"):
                pack = await set_hp(http, pack["key"], hp)
            async with stage.watch("Starts its first match after the edit, and plays a turn"):
                await owner.ask("create", game="ships", pack=pack["name"])
                commands = (await owner.ask("suggest", seat=0))["commands"]
                await owner.ask("command", seat=0, seq=1, commands=commands)


async def resuming(stage: Stage) -> None:
    owner = await stage.player(owner=True)
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(write_armoury, Path(folder))
        pack = await ask(await stage.http(owner), "POST", "studio/opened", {"folder": folder})
        made = await owner.ask("create", game="ships", pack=pack["name"])
    await asyncio.to_thread(stage.served.restart)
    player = await stage.player()
    async with stage.watch(f"Resumes a stored match whose pack has {SKILLS:,} skills"):
        await player.ask("join", room=made["room"], token=made["token"])


SCENARIOS = [designing, resuming]
