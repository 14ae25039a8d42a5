"""Profiles apart from any one browser: the codes that move them, and which of them are the owner's."""

import re
import secrets
import unicodedata

from fracas.server.errors import UnknownCode
from fracas.server.storage.database import Database
from fracas.server.wire import responses

# No letters that are mistaken for digits or each other.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
# 59 bits, which is too many to guess over a network.
_CODE_LENGTH = 12


def random_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


class Profiles:
    def __init__(self, db: Database) -> None:
        self._db = db

    def describe(self, profile: str) -> responses.ProfileInfo:
        ((matches, updated),) = self._db.read(
            "SELECT count(*), max(updated) FROM listings JOIN rooms ON room = code WHERE profile = ?", profile
        )
        games = self._db.read("SELECT DISTINCT game FROM careers WHERE profile = ? ORDER BY game", profile)
        return responses.ProfileInfo(profile, matches, [game for (game,) in games], updated and int(updated))

    def code_of(self, profile: str) -> str:
        """It never changes, so one that was written down outlasts the browser."""
        while not (found := self._db.read("SELECT code FROM profile_codes WHERE profile = ?", profile)):
            with self._db.transaction() as db:
                code = random_code(_CODE_LENGTH)
                db.execute("INSERT INTO profile_codes VALUES (?, ?) ON CONFLICT DO NOTHING", (code, profile))
        return "-".join(re.findall("....", found[0][0]))

    def with_code(self, typed: str) -> str:
        """Case, spaces, hyphens and the full-width letters of a Chinese keyboard make no difference."""
        code = re.sub(r"[^0-9A-Z]", "", unicodedata.normalize("NFKC", typed).upper())
        if found := self._db.read("SELECT profile FROM profile_codes WHERE code = ?", code):
            return str(found[0][0])
        raise UnknownCode("no profile on this server has that code; check it in the other browser")

    def follow_owner(self, held: str, chosen: bool) -> list[str]:
        """The owner's profiles, with the one to use first. `held` is the one that their browser has.

        That one comes first if they have `chosen` it, or if it has been played and is new here, so that a
        page never hides what it showed before.
        """
        known = self._owners()
        info = self.describe(held)
        played = bool(info.matches or info.careers)
        if known[:1] != [held] and (chosen or not known or (played and held not in known)):
            with self._db.transaction() as db:
                db.execute(
                    "INSERT INTO owner_profiles VALUES (?, (SELECT coalesce(max(chosen), 0) + 1 FROM"
                    " owner_profiles)) ON CONFLICT (profile) DO UPDATE SET chosen = excluded.chosen",
                    (held,),
                )
        return self._owners()

    def _owners(self) -> list[str]:
        return [each for (each,) in self._db.read("SELECT profile FROM owner_profiles ORDER BY chosen DESC")]
