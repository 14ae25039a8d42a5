"""Party, as the registry sees it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from fracas.combat.outcomes import Forecast
from fracas.games.party.bots import RandomBot, SmartBot
from fracas.games.party.campaign import Campaign
from fracas.games.party.codex import CodexWriter
from fracas.games.party.encoding import PartyEncoding
from fracas.games.party.entries import PartyCodex
from fracas.games.party.events import PartyEvent
from fracas.games.party.modes import OPTIONS, lineup
from fracas.games.party.playtest import PartyPlaytest
from fracas.games.party.restoring import restore
from fracas.games.party.rows import MOST_SKILLS
from fracas.games.party.schema import TABLES
from fracas.games.party.snapshot import Snapshot
from fracas.games.party.state import begin
from fracas.games.party.views import CampaignView, PartyView
from fracas.games.party.yardstick import PartyYardstick
from fracas.kernel.errors import BadOption
from fracas.kernel.game import Demo, Game
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.state import State


class Party(Game):
    name = "party"
    tables = TABLES
    pack_folder = Path(__file__).with_name("pack")
    options = OPTIONS
    bots = MappingProxyType({"random": RandomBot, "smart": SmartBot})
    search_budget = 30_000
    yardstick = PartyYardstick()
    view_type = PartyView
    event_type = PartyEvent
    wire_types = MappingProxyType(
        {
            "PartyView": PartyView,
            "PartyEvent": PartyEvent,
            "Forecast": Forecast,
            "CampaignView": CampaignView,
            "PartyCodex": PartyCodex,
        }
    )

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        ready = lineup(pack, options)
        for sheet in (fighter.sheet for fighter in ready.opening.fighters):
            if sheet.left_out:
                raise BadOption(
                    f"with its partners here, {sheet.character.id} has more than {MOST_SKILLS} skills, so "
                    f"{sheet.left_out[0].id} doesn't fit; give it fewer skills or joint skills"
                )
        return partial(begin, ready)

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        return restore(lineup(pack, options), parse(Snapshot, data, "state"))

    def encoding(self, pack: Pack, options: Options) -> PartyEncoding:
        return PartyEncoding(pack, lineup(pack, options))

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        return PartyPlaytest(self.tables, pack).demo(table, id)

    def codex(self, pack: Pack, language: str) -> PartyCodex:
        return CodexWriter(pack, language).write()

    def career(self, pack: Pack) -> Campaign | None:
        return Campaign(pack) if pack.tables["story"] else None
