"""Tells a skill as a player sees it: an effect by how it moves and where it falls, and a status by its time.

An effect that only one skill's cell mentions needs no name, so its logic goes on that skill's line.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import Call, Literal, Name, Term
from fracas.games.arena.checks import UNIT_LOGIC
from fracas.games.arena.purposes import CELLS, Link, Reader
from fracas.games.arena.schema import CONDITION, LOGIC
from fracas.kernel.fixed import ONE
from fracas.kernel.pack import Pack, Row

OWN_PHRASES = Path(__file__).with_name("phrases.csv")

# An effect that lasts no longer than this is seen as one blow.
_INSTANT = 0.25


class Teller(Narrator):
    def __init__(self, pack: Pack, language: str) -> None:
        super().__init__(pack, language, OWN_PHRASES)
        self.reader = pack.derive(Reader)

    def rules(self, skill: Row) -> Iterator[str]:
        """Its own logic, then a line for each row that it leads to."""
        if skill["when"]:
            yield self.words.say("skill.when", when=self.phrase(CONDITION.term(skill["when"], self.pack)))
        chain = self.reader.chain(("skills", skill["id"]))
        mentions = Counter(
            (arg.table, arg.id)
            for link in chain
            for call in self.reader.calls_of(link)
            for arg in call.args
            if isinstance(arg, Name)
        )
        told: set[Link] = set()
        for at, link in enumerate(chain):
            if link in told:
                continue
            table, name = link
            row = self.pack.rows(table)[name]
            sentences = self._skill(row, mentions, told) if table == "skills" else self._effect(row)
            if text := self.paragraph(sentences):
                yield self.words.say("skill.link", name=self.words.name(*link), text=text) if at else text

    def phrase(self, term: Term) -> str:
        if isinstance(term, Call) and term.verb.name == "spawn":
            return self._spawn(term, "phrase.spawn") or super().phrase(term)
        if isinstance(term, Call) and term.verb.name == "apply":
            return self._timed(term) or super().phrase(term)
        return super().phrase(term)

    def _skill(self, row: Row, mentions: Counter[Link], told: set[Link]) -> list[str]:
        """Adds to `told` each effect that it tells in place."""
        if not row["effect"]:
            return []
        term = LOGIC.term(row["effect"], self.pack)
        is_steps = isinstance(term, Call) and term.verb.name == "steps"
        steps = [group[0] for group in term.more] if isinstance(term, Call) and is_steps else [term]
        sentences = []
        for step, sentence in zip(steps, self.sentences(term), strict=True):
            if isinstance(step, Call) and step.verb.name == "spawn":
                effect = self.reader.effect_of(step)
                link = "effects", effect["id"]
                if mentions[link] == 1 and (nameless := self._spawn(step, "phrase.cast")):
                    sentence = self.paragraph([self.sentence(nameless), *self._effect(effect)])
                    told.add(link)
            elif isinstance(step, Call) and step.verb.name == "blink":
                sentence = self.sentence(self.words.say("phrase.cast.blink"))
            sentences.append(sentence)
        return sentences

    def _effect(self, row: Row) -> list[str]:
        whom = "_".join(sorted(row["targets"]))
        variants = row["motion"], f"{whom}.chosen" if row["meets"] or row["whose"] != ["enemies"] else whom
        sentences = []
        for cell in CELLS["effects"]:
            if row[cell]:
                base = f"effect.{cell}"
                key = self._first_known(*(f"{base}.{each}" for each in variants)) or base
                text = self.phrase(LOGIC.term(row[cell], self.pack))
                times = {"seconds": f"{row['interval'] or 0:g}", "lifetime": f"{row['lifetime']:g}"}
                sentences.append(self.sentence(self.words.say(key, text=text, **times, **self._quarry(row))))
        stands = row["motion"] == "still" and row["on_hit"] and row["lifetime"] > _INSTANT
        if stands or any(row[cell] for cell in UNIT_LOGIC[1:]):
            sentences.append(self.words.say("effect.lifetime", seconds=f"{row['lifetime']:g}"))
        return sentences

    def _quarry(self, row: Row) -> dict[str, str]:
        names = [self.words.name("effects", name) for name in row["meets"]]
        owners = [self.words.say(f"effect.whose.{each}") for each in row["whose"]]
        return {
            "effects": self.listed(names or [self.words.say("effect.missiles")]),
            "whose": self.listed(owners),
        }

    def _spawn(self, call: Call, base: str) -> str | None:
        """Nothing, if there is no phrase for such an effect."""
        row, (_, count, spread) = self.reader.effect_of(call), call.args
        assert count is not None and spread is not None
        key = f"{base}.{_kind(row)}.{_place(row)}"
        if not (isinstance(count, Literal) and count.value == ONE):
            key += ".ring" if isinstance(spread, Literal) and spread.value == 360 * ONE else ".fan"
        if self.words.get(key) is None:
            return None
        name = self.words.name("effects", row["id"])
        sizes = {"radius": f"{row['radius']:g}", "count": self.phrase(count), "spread": self.phrase(spread)}
        return self.words.say(key, effect=name, **sizes)

    def _timed(self, call: Call) -> str | None:
        status, stacks, to = call.args
        if not (isinstance(status, Name) and isinstance(stacks, Literal) and isinstance(to, Call)):
            return None
        key = f"phrase.apply.timed.{to.verb.name}"
        if self.pack.rows("statuses")[status.id]["fades"] != "second" or self.words.get(key) is None:
            return None
        return self.words.say(key, status=self.phrase(status), seconds=stacks.text)


def _kind(row: Row) -> str:
    if not row["active"]:
        return "resting"
    if row["motion"] != "still":
        return str(row["motion"])
    if row["on_hit"]:
        return "burst" if row["lifetime"] <= _INSTANT else "wall" if row["width"] else "zone"
    return "zone" if any(row[cell] for cell in UNIT_LOGIC) else "mark"


def _place(row: Row) -> str:
    if row["start"] != "here" or row["motion"] != "still":
        return str(row["start"])
    if row["offset"] > 0:
        return "ahead"
    return "elsewhere" if row["offset"] or row["length"] or row["width"] else "here"
