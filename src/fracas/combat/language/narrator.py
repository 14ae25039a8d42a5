"""Reads a cell out in words, so that a tooltip can't disagree with the rules.

A verb's sentence is the text row `phrase.VERB`, with its parameters as `{placeholders}`. A more exact
row wins if there is one: `phrase.heal.self`, `phrase.add.evasion`, `phrase.spend.no_stacks`,
and `phrase.damage.formula.self` for an amount that is worked out.
"""

from pathlib import Path
from string import ascii_uppercase

from fracas.combat.language.syntax import PRECEDENCE
from fracas.combat.language.terms import Call, Literal, Local, Name, Term
from fracas.combat.language.vocabulary import Param, Sort
from fracas.kernel.pack import Pack
from fracas.packs.text import Words

PHRASES = Path(__file__).with_name("phrases.csv")

_TABLES = {Sort.STATUS: "statuses", Sort.STAT: "stats", Sort.TRIGGER: "triggers"}
_LETTERS = "XYZ" + ascii_uppercase[:-3]
_ARITHMETIC = PRECEDENCE["+"]


class Narrator:
    """`phrases` is a game's own file of them. The pack's text table wins over that."""

    def __init__(self, pack: Pack, language: str, phrases: Path, theme: str = "") -> None:
        self.pack = pack
        self.words = Words(pack, language, phrases, PHRASES, theme=theme)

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
                return self.words.name(term.table or _TABLES[term.sort], term.id)
            case Local():
                return _LETTERS[term.slot % len(_LETTERS)]
        return self._call(term)

    def _call(self, call: Call) -> str:
        verb = call.verb
        base = f"phrase.{verb.phrase or verb.name}"
        given = list(zip(verb.params, call.args, strict=True))
        variants = [variant for param, arg in given if (variant := _variant(param, arg))]
        key = self._first_known(".".join([base, *variants]), *(f"{base}.{each}" for each in variants), base)
        # These phrases set their formula apart by themselves.
        bare = verb.name in ("apply", "assign", "round") or ".formula" in (key or "")
        parts = {
            param.name: self.phrase(arg) if bare else self._part(arg, call, param)
            for param, arg in given
            if arg is not None
        }
        if verb.more:
            items = [self._group(base, call, group) for group in call.more]
            parts["more"] = self.join(self._first_known(f"{base}.join") or "phrase.join", items)
        if key is None:
            return f"{verb.name}({', '.join(parts.values())})" if parts else verb.name
        return self.words.say(key, **parts)

    def _group(self, base: str, call: Call, group: tuple[Term, ...]) -> str:
        parts = {p.name: self._part(term, call, p) for p, term in zip(call.verb.more, group, strict=True)}
        key = self._first_known(f"{base}.item")
        return self.words.say(key, **parts) if key else " ".join(parts.values())

    def _part(self, term: Term, parent: Call, param: Param) -> str:
        text = self.phrase(term)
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


def _variant(param: Param, arg: Term | None) -> str:
    if arg is None:
        return f"no_{param.name}"
    if isinstance(arg, Literal):
        size = "zero" if arg.value == 0 else {"100%": "full", "1": "one"}.get(arg.text)
        return f"{size}_{param.name}" if size else ""
    if isinstance(arg, Name) and arg.sort in (Sort.STAT, Sort.TRIGGER, Sort.NAME):
        return arg.id
    if not isinstance(arg, Call):
        return ""
    if param.sort is Sort.UNITS:
        return arg.verb.name
    return "formula" if param.name == "amount" and arg.verb.name != "roll" else ""
