"""Someone plays the largest match that a server takes, and asks for a larger one."""

import asyncio
import tempfile
from pathlib import Path

from players import Player

from fracas.combat.holding import MOST_HELD
from fracas.games.arena.game import MOST_HOSTED_EFFECTS
from fracas.games.ships.options import MOST_HOSTED_SHIPS
from fracas.kernel.records import Json
from stalls.harness import Stage


def order(verb: str, *args: int) -> Json:
    return {"verb": verb, "args": list(args)}


async def with_mod(stage: Stage, game: str, tables: dict[str, str], **wanted: Json) -> Player:
    """The owner, in a match on a mod with these tables."""
    owner = await stage.player(owner=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"pack.toml": f'extends = "{game}"', **tables}.items():
            Path(folder, name).write_text(text)
        async with (await stage.http(owner)).post("/api/studio/opened", json={"folder": folder}) as reply:
            pack = await reply.json()
        await owner.ask("create", game=game, pack=pack["name"], **wanted)
    return owner


async def fleets(stage: Stage) -> None:
    player, fleet = await stage.player(), ["defense"] * MOST_HOSTED_SHIPS
    async with stage.watch(f"Has {len(fleet)} ships a side, each of which shields them all"):
        await player.ask(
            "create", game="ships", options={"first": fleet, "second": fleet}, seats=["me", "me"]
        )
        for seat in (0, 1):
            await player.ask("preview", seat=seat, draft=[order("use", 4)] * len(fleet))
            await player.ask("command", seat=seat, seq=1 + seat, commands=[order("use", 4)] * len(fleet))
    async with stage.watch("Has smart play both of those fleets"):
        await player.ask(
            "create", game="ships", options={"first": fleet, "second": fleet}, seats=["smart", "smart"]
        )
        await asyncio.sleep(3)
    async with stage.watch("Asks for 1,000 ships a side, and is refused"):
        options = dict.fromkeys(("first", "second"), ["defense"] * 1000)
        reply = await player.socket.call("create", {"game": "ships", "options": options})
        assert reply["error"]["code"] == "too_large", reply


async def statuses(stage: Stage) -> None:
    tables = {
        "statuses.csv": "id,separate,fades\nmark,yes,round",
        "skills.csv": f'id,effect\ndefend,"repeat({MOST_HELD}, apply(mark, 9))"',
    }
    side = ",".join(["golem"] * 8)
    owner = await with_mod(
        stage, "party", tables, options={"first": side, "second": side}, seats=["me", "me"]
    )
    async with stage.watch(f"Plays two rounds of Party in which 16 units have {MOST_HELD} statuses each"):
        for seq in range(1, 33):
            await owner.ask("command", seat=owner.update["waiting"][0], seq=seq, commands=[order("use", 1)])


async def missiles(stage: Stage) -> None:
    for count in (4000, MOST_HOSTED_EFFECTS):
        tables = {
            "skills.csv": f'id,effect\nrivet,"spawn(rivet, {count}, 360)"',
            "effects.csv": "id,speed,max_hits,on_hit,lifetime\nrivet,0.3,-1,damage(0),60",
        }
        options = {"first": "pim", "second": "pim"}
        owner = await with_mod(stage, "arena", tables, options=options, seats=["me", "me"], countdown=0)
        await asyncio.sleep(4)  # The heroes line up.
        async with stage.watch(f"Fires {count:,} missiles in Arena, and waits 6 s"):
            await owner.ask("command", seat=0, seq=1, commands=[order("cast", 0)])
            await asyncio.sleep(6)


SCENARIOS = [fleets, statuses, missiles]
