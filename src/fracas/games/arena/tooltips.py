"""Tells a skill as a player sees it: an effect by how it moves and where it falls, and a status by its time.

An effect that only one skill's cell mentions needs no name, so its logic goes on that skill's line.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import Call, Literal, Name, Term
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Status
from fracas.games.arena.rules.stats import BY_SECOND
from fracas.games.arena.skill_roles import Link, skill_roles_of
from fracas.games.arena.tables import ENEMIES, Motion, Pattern, Skill, Start
from fracas.kernel.fixed import ONE, to_number

# An effect that lasts no longer than this is seen as one blow.
_INSTANT = ONE // 4
_MOMENTS = ("on_hit", "on_enter", "on_exit", "on_interval", "on_end")


class ArenaNarrator(Narrator):
    def __init__(self, book: Rulebook, language: str) -> None:
        super().__init__(book.pack, language, Path(__file__).with_name("phrases.csv"))
        self.book = book
        self.roles = skill_roles_of(book)

    def rules(self, skill: Skill) -> Iterator[str]:
        """Its own logic, then a line for each row that it leads to."""
        if when := self.book.term(skill.when):
            yield self.words.say("skill.when", when=self.phrase(when))
        if skill.charges > 1:
            yield self.words.say(
                "skill.charges", charges=skill.charges, seconds=f"{skill.cells['cooldown']:g}"
            )
        chain = self.roles.chain(skill)
        calls = (call for link in chain for call in self.roles.calls[link])
        mentions = Counter(named for call in calls for named in self.roles.named_by(call))
        told: set[Link] = set()
        for link in chain:
            if link in told:
                continue
            sentences = self._skill(link, mentions, told) if isinstance(link, Skill) else self._effect(link)
            if text := self.paragraph(sentences):
                name = self.words.name(link.table, link.id)
                yield text if link is skill else self.words.say("skill.link", name=name, text=text)

    def phrase(self, term: Term) -> str:
        if isinstance(term, Call) and term.verb.name == "spawn":
            return self._spawn(term, "phrase.spawn") or super().phrase(term)
        if isinstance(term, Call) and term.verb.name == "apply":
            return self._timed(term) or super().phrase(term)
        return super().phrase(term)

    def _skill(self, row: Skill, mentions: Counter[Link], told: set[Link]) -> list[str]:
        """Adds to `told` each effect that it tells in place."""
        term = self.book.term(row.effect)
        assert term is not None
        is_steps = isinstance(term, Call) and term.verb.name == "steps"
        steps = [group[0] for group in term.more] if isinstance(term, Call) and is_steps else [term]
        sentences = []
        for step, sentence in zip(steps, self.sentences(term), strict=True):
            if isinstance(step, Call) and step.verb.name == "spawn":
                effect = self.roles.effect_of(step)
                if mentions[effect] == 1 and (nameless := self._spawn(step, "phrase.cast")):
                    sentence = self.paragraph([self.sentence(nameless), *self._effect(effect)])
                    told.add(effect)
            elif isinstance(step, Call) and step.verb.name == "blink":
                sentence = self.sentence(self.words.say("phrase.cast.blink"))
            sentences.append(sentence)
        return sentences

    def _effect(self, row: Pattern) -> list[str]:
        whom = "_".join(sorted(row.cells["targets"]))
        variants = row.motion.value, f"{whom}.chosen" if row.meets or row.whose != ENEMIES else whom
        times = {"seconds": f"{to_number(row.interval):g}", "lifetime": f"{to_number(row.lifetime):g}"}
        sentences = []
        for moment, cell in zip(_MOMENTS, row.logic(), strict=True):
            if term := self.book.term(cell):
                base = f"effect.{moment}"
                key = self._first_known(*(f"{base}.{each}" for each in variants)) or base
                said = self.words.say(key, text=self.phrase(term), **times, **self._quarry(row))
                sentences.append(self.sentence(said))
        stands = row.motion is Motion.STILL and row.on_hit and row.lifetime > _INSTANT
        if row.solid:
            sentences.append(self.words.say("effect.solid"))
        if row.channelled:
            sentences.append(self.words.say("effect.channelled", seconds=times["lifetime"]))
        elif stands or row.is_zone or row.solid:
            sentences.append(self.words.say("effect.lifetime", seconds=times["lifetime"]))
        return sentences

    def _quarry(self, row: Pattern) -> dict[str, str]:
        names = [self.words.name("effects", each.id) for each in row.meets]
        owners = [self.words.say(f"effect.whose.{each}") for each in row.cells["whose"]]
        return {
            "effects": self.listed(names or [self.words.say("effect.missiles")]),
            "whose": self.listed(owners),
        }

    def _spawn(self, call: Call, base: str) -> str | None:
        """Nothing, if there is no phrase for such an effect."""
        row, (_, count, spread) = self.roles.effect_of(call), call.args
        assert count is not None and spread is not None
        key = f"{base}.{_kind(row)}.{_place(row)}"
        if not (isinstance(count, Literal) and count.value == ONE):
            key += ".ring" if isinstance(spread, Literal) and spread.value == 360 * ONE else ".fan"
        if self.words.get(key) is None:
            return None
        name = self.words.name("effects", row.id)
        sizes = {
            "radius": f"{to_number(row.radius):g}",
            "count": self.phrase(count),
            "spread": self.phrase(spread),
        }
        return self.words.say(key, effect=name, **sizes)

    def _timed(self, call: Call) -> str | None:
        status, stacks, to, lasts = call.args
        if not (isinstance(status, Name) and isinstance(stacks, Literal) and isinstance(to, Call)):
            return None
        key = f"phrase.apply.timed.{to.verb.name}"
        row = self.book.get(Status, status.id)
        if row.fades != BY_SECOND or row.lasts or lasts or row.is_shared or self.words.get(key) is None:
            return None
        return self.words.say(key, status=self.phrase(status), seconds=stacks.text)


def _kind(row: Pattern) -> str:
    if not row.active:
        return "resting"
    if row.solid:
        return "wall"
    if row.motion is Motion.ATTACHED and row.is_zone:
        return "beam" if row.length and row.offset > 0 else "aura" if _is_round(row) else "carried"
    if row.motion is not Motion.STILL:
        return str(row.motion.value)
    if row.on_hit:
        return "burst" if row.lifetime <= _INSTANT else "wall" if row.width else "zone"
    return "zone" if row.is_zone else "mark"


def _is_round(row: Pattern) -> bool:
    return not (row.offset or row.length or row.width)


def _place(row: Pattern) -> str:
    if row.start is not Start.HERE or row.motion is not Motion.STILL:
        return row.start.value
    if row.offset > 0:
        return "ahead"
    return "here" if _is_round(row) else "elsewhere"
