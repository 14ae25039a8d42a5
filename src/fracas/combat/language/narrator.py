"""Reads a cell out in words, so that a tooltip can't disagree with the rules.

A verb's sentence is the text row `phrase.VERB`, with its parameters as `{placeholders}`. A more exact
row wins if there is one: `phrase.heal.self`, `phrase.add.evasion`, `phrase.spend.no_stacks`,
and `phrase.damage.formula.self` for an amount that is worked out.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from string import ascii_uppercase

from fracas.combat.language.core import STEPS
from fracas.combat.language.syntax import KEYWORDS, PRECEDENCE
from fracas.combat.language.terms import Call, Literal, Local, Name, Term
from fracas.combat.language.vocabulary import Param, Sort
from fracas.kernel.pack import Pack
from fracas.packs.text import Words, fill

PHRASES = Path(__file__).with_name("phrases.csv")

_TABLES = {Sort.STATUS: "statuses", Sort.STAT: "stats", Sort.POOL: "stats", Sort.TRIGGER: "triggers"}
# The sections of the text table for names that are not rows of their own table.
_SECTIONS = {"column": "columns", "table": "tables", "word": "words"}
_TOGETHER = replace(STEPS[Sort.EFFECT], phrase="together")
_LETTERS = "XYZ" + ascii_uppercase[:-3]
_ARITHMETIC = PRECEDENCE["+"]


class Narrator:
    """`phrases` is a game's own file of them. The pack's text table wins over that."""

    def __init__(self, pack: Pack, language: str, phrases: Path | Sequence[Path], theme: str = "") -> None:
        self.pack = pack
        # The name of the pool whose own hooks are being told, if any.
        self.pool = ""
        self.words = Words(
            pack, language, *([phrases] if isinstance(phrases, Path) else phrases), PHRASES, theme=theme
        )

    def tag(self, tag: str) -> str:
        """A tag is told as the statuses that have it, unless the pack gives it a name."""
        tagged = [row["id"] for row in self.pack.tables["statuses"] if tag in row["tags"]]
        return self.words.get(f"tags.{tag}") or self.listed(
            [self.words.name("statuses", each) for each in tagged]
        )

    def listed(self, items: list[str]) -> str:
        return self.join("phrase.list", items)

    def sentences(self, term: Term) -> list[str]:
        """One sentence for each step."""
        while isinstance(term, Call) and term.body and not self._key(term):
            term = term.body
        is_steps = isinstance(term, Call) and term.verb.name == "steps"
        steps = [group[0] for group in term.more] if isinstance(term, Call) and is_steps else [term]
        phrases = [self.phrase(step) for step in steps]
        for at, before in enumerate(steps[:-1], 1):
            if isinstance(before, Call) and before.verb.name in ("chance", "pick"):
                phrases[at] = self.words.say("phrase.either_way", text=phrases[at])
        return [self.sentence(phrase) for phrase in phrases]

    def text(self, term: Term) -> str:
        return self.paragraph(self.sentences(term))

    def sentence(self, phrase: str) -> str:
        return self.words.say("phrase.sentence", text=phrase[:1].upper() + phrase[1:])

    def paragraph(self, sentences: list[str]) -> str:
        return self.join("phrase.sentence.join", sentences)

    def join(self, key: str, items: list[str]) -> str:
        text = items[0] if items else ""
        for item in items[1:]:
            text = self.words.say(key, a=text, b=item)
        return text

    def phrase(self, term: Term) -> str:
        match term:
            case Literal():
                return term.text
            case Name(sort=Sort.TAG):
                return self.tag(term.id)
            case Name():
                return self.name(term)
            case Local():
                return _LETTERS[term.slot % len(_LETTERS)]
        return self._call(term)

    def name(self, name: Name, is_before: bool = False) -> str:
        table, words = _SECTIONS.get(name.table, name.table) or _TABLES[name.sort], self.words
        if name.sort is Sort.TRIGGER and name.id in self.pack.rows("phases"):
            return words.get(f"triggers.{name.id}") or words.say(
                "phrase.in_phase", phase=words.name("phases", name.id)
            )
        if name.sort is Sort.TRIGGER and (is_before or "." in name.id):
            whose, _, trigger = name.id.rpartition(".")
            key = (
                self._first_known(f"triggers.{trigger}.{'before' if is_before else 'other'}")
                or "phrase.heard"
            )
            return words.say(
                key,
                who=words.say(f"who.{whose or 'self'}"),
                trigger=self.name(replace(name, id=trigger)),
                pool=self.pool or words.say("phrase.some_pool"),
            )
        pool = name.id.removeprefix("max_")
        if name.sort is Sort.STAT and pool != name.id and pool in self.pack.rows(table):
            return words.get(f"{table}.{name.id}") or words.say("phrase.most", name=words.name(table, pool))
        is_stat = name.table == "column" and name.id in self.pack.rows("stats")
        text = words.name("stats" if is_stat else table, name.id)
        return (
            fill(text, {"pool": self.pool or words.say("phrase.some_pool")}) if table == "triggers" else text
        )

    def _key(self, call: Call) -> str | None:
        """The most exact phrase. A pack's stats and columns share the phrase `fact`, unless they have one."""
        verb = call.verb
        given = zip(verb.params, call.args, strict=True)
        variants = [variant for param, arg in given if (variant := _variant(param, arg, call.label is None))]
        names = [verb.phrase or verb.name]
        if call.label and verb.fact:
            is_named = call.body is None or self.words.get(f"words.{verb.name}")
            is_own = call.label.table in ("stats", "word") or call.label.sort is Sort.STAT
            names = [*names * (is_own or bool(verb.phrase)), *["fact"] * bool(is_named)]
        fewer = [some for size in range(len(variants), -1, -1) for some in combinations(variants, size)]
        for base in (f"phrase.{name}" for name in names):
            if key := self._first_known(*(".".join([base, *some]) for some in fewer)):
                return key
        return None

    def _call(self, call: Call) -> str:
        verb, key = call.verb, self._key(call)
        if verb.name == "not" and isinstance(held := call.args[0], Call) and held.verb.name == "stacks_of":
            return self._call(replace(held, verb=replace(held.verb, phrase="lacks")))
        if call.body and not key:
            return self.words.get(f"words.{verb.name}") or self.phrase(call.body)
        base = f"phrase.{verb.phrase or verb.name}"
        given = list(zip(verb.params, call.args, strict=True))
        # These phrases set their formula apart by themselves.
        bare = (
            verb.name in ("apply", "assign", "round", "not")
            or verb.name.startswith("set_")
            or ".formula" in (key or "")
        )
        parts = {
            param.name: self._argument(call, param, arg, bare) for param, arg in given if arg is not None
        }
        if call.label:
            parts["name"] = (
                self.name(call.label) if call.label.sort is not Sort.TAG else self.tag(call.label.id)
            )
        if verb.table:
            parts["name"] = self.words.name(verb.table, verb.name)
        if verb.name == "set_amount":
            key = self._change_of_amount(call, parts) or key
        if verb.name == "before" and isinstance(heard := call.args[0], Name):
            parts["trigger"] = self.name(heard, is_before=True)
        if verb.more:
            items = [self._group(base, call, group) for group in call.more]
            is_branching = any(_is_branch(group[0]) for group in call.more[:-1]) and verb.name != "pick"
            join = "phrase.then" if is_branching else self._first_known(f"{base}.join") or "phrase.join"
            parts["more"] = self.join(join, items)
        if key is None:
            return f"{verb.name}({', '.join(parts.values())})" if parts else verb.name
        text = self.words.say(key, **parts)
        return self.words.say("phrase.lasting", text=text, lasts=parts["lasts"]) if "lasts" in parts else text

    def _argument(self, call: Call, param: Param, arg: Term, bare: bool) -> str:
        """Where a status's stacks or a stat stand for a condition, they read as having it."""
        is_test = param.name == "condition" or call.verb.name in KEYWORDS
        if is_test and isinstance(arg, Call) and arg.verb.name == "stacks_of":
            return self._call(replace(arg, verb=replace(arg.verb, phrase="has")))
        return self.phrase(arg) if bare else self._part(arg, call, param)

    def _change_of_amount(self, call: Call, parts: dict[str, str]) -> str | None:
        """`amount = amount * 2` reads as doubling it, and not as a formula."""
        (new,) = call.args
        if not isinstance(new, Call) or not new.args or not isinstance(old := new.args[0], Call):
            return None
        key = self._first_known(f"phrase.set_amount.{new.verb.phrase}") if old.verb.name == "amount" else None
        if key and (by := new.args[1]):
            parts["amount"] = self._part(by, new, new.verb.params[1])
        return key

    def _group(self, base: str, call: Call, group: tuple[Term, ...]) -> str:
        parts = {p.name: self._part(term, call, p) for p, term in zip(call.verb.more, group, strict=True)}
        key = self._first_known(f"{base}.item")
        return self.words.say(key, **parts) if key else " ".join(parts.values())

    def _part(self, term: Term, parent: Call, param: Param) -> str:
        is_steps = isinstance(term, Call) and term.verb.name == "steps" and _is_branch(parent)
        # Told with "and", so that a reader sees that they all hang on the condition.
        text = self.phrase(replace(term, verb=_TOGETHER) if isinstance(term, Call) and is_steps else term)
        while (
            isinstance(term, Call)
            and term.body
            and not (self._key(term) or self.words.get(f"words.{term.verb.name}"))
        ):
            term = term.body
        level = PRECEDENCE.get(term.verb.name) if isinstance(term, Call) else None
        if isinstance(term, Call) and term.verb.name == "roll" and parent.verb.name in PRECEDENCE:
            return self.words.say("phrase.roll.within", text=text)
        if level is None or level == PRECEDENCE["negative"]:
            return text
        outer = PRECEDENCE.get(parent.verb.name)
        if outer is None:
            bracketed = level >= _ARITHMETIC
        else:
            bracketed = level < outer or (level == outer and param.name == "b" and level >= _ARITHMETIC)
        return self.words.say("phrase.brackets", text=text) if bracketed else text

    def _first_known(self, *keys: str) -> str | None:
        return next((key for key in keys if self.words.get(key) is not None), None)


def _is_branch(term: Term) -> bool:
    """Whether it runs its effects only sometimes, so that a reader must see where they end."""
    return (
        isinstance(term, Call)
        and term.verb.gives is Sort.EFFECT
        and term.verb.name in ("if", "chance", "pick")
    )


def _variant(param: Param, arg: Term | None, by_name: bool) -> str:
    if arg is None:
        return "" if param.name == "lasts" else f"no_{param.name}"
    if isinstance(arg, Literal):
        size = "zero" if arg.value == 0 else {"100%": "full", "1": "one"}.get(arg.text)
        return f"{size}_{param.name}" if size else ""
    if isinstance(arg, Name) and arg.sort in (Sort.STAT, Sort.POOL, Sort.TRIGGER, Sort.NAME):
        return arg.id if by_name else ""
    if not isinstance(arg, Call):
        return ""
    if param.sort in (Sort.UNITS, Sort.ITEMS):
        return arg.verb.name
    return "formula" if param.name == "amount" and arg.verb.name != "roll" else ""
