"""Gives a syntax tree its meaning: every word known, every argument of the sort its verb wants."""

from collections.abc import Callable, Collection, Mapping
from decimal import Decimal

from fracas.combat.language.core import ASSIGN, OPERATORS, STACKS_OF, STEPS
from fracas.combat.language.syntax import MOST_NESTING, Tree, parse, too_deep
from fracas.combat.language.terms import Call, Literal, Local, Name, Term
from fracas.combat.language.vocabulary import Among, Param, Sort, Verb, Vocabulary
from fracas.kernel.errors import CellError, unknown
from fracas.kernel.fixed import LIMIT, ONE

NAMED = {Sort.STATUS: "status", Sort.TAG: "tag", Sort.STAT: "stat", Sort.TRIGGER: "trigger"}


class Checker:
    """Checks one cell. A `steady` cell is read by screens and bots too, so it may not roll."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        names: Mapping[Sort, Collection[str]],
        steady: bool,
        in_status: bool,
        rows: Callable[[str], Collection[str]] = lambda table: (),
    ) -> None:
        self.rows = rows
        self.vocabulary = vocabulary
        self.names = names
        self.steady = steady
        self.in_status = in_status
        self.variables: dict[str, int] = {}
        self.slots = 0
        self.nesting = 0

    def check(self, tree: Tree, wanted: Sort) -> Term:
        self.nesting += 1
        if self.nesting > MOST_NESTING:
            raise too_deep(tree.span)
        if wanted in NAMED:
            term = self.name(tree, wanted)
        elif wanted is Sort.CHANCE:
            term = self.chance(tree)
        elif tree.form == "steps" and wanted in STEPS:
            term = self.steps(tree, wanted)
        elif tree.form in ("word", "call"):
            term = self.word(tree, wanted)
        elif tree.form == "number" and wanted is Sort.NUMBER:
            term = _literal(tree)
        elif tree.form == "operator" and wanted is Sort.NUMBER:
            term = Call(OPERATORS[tree.text], tuple(self.check(part, wanted) for part in tree.parts))
        elif tree.form == "fact" and wanted is Sort.NUMBER:
            term = self.fact(tree)
        elif tree.form == "assign":
            hint = f'follow it with ";" and an effect that uses {tree.text}'
            raise CellError(hint if wanted is Sort.EFFECT else 'write "==" to compare', tree.span)
        else:
            raise CellError(f"here should be {wanted.value}", tree.span)
        self.nesting -= 1
        return term

    def name(self, tree: Tree, sort: Sort) -> Term:
        if tree.form not in ("word", "number"):
            raise CellError(f"here should be {sort.value}", tree.span)
        if tree.text not in self.names[sort]:
            raise CellError(unknown(NAMED[sort], tree.text, self.names[sort]), tree.span)
        if (sort, tree.text) == (Sort.TRIGGER, "gain") and not self.in_status:
            raise CellError('only a status is ever gained; use "gain" in the cells of a status', tree.span)
        return Name(sort, tree.text)

    def own_name(self, tree: Tree, among: Among) -> Term:
        known = among.words or self.rows(among.table)
        if tree.form not in ("word", "number"):
            raise CellError(f"here should be the name of one {among.noun}", tree.span)
        if tree.text not in known:
            raise CellError(unknown(among.noun, tree.text, known), tree.span)
        return Name(Sort.NAME, tree.text, among.table)

    def chance(self, tree: Tree) -> Term:
        term = self.check(tree, Sort.NUMBER)
        if isinstance(term, Literal) and term.value > ONE:
            hint = "" if term.text.endswith("%") else f"; did you mean {term.text}%?"
            raise CellError(f"a chance is at most 100%{hint}", tree.span)
        return term

    def steps(self, tree: Tree, wanted: Sort) -> Term:
        """A variable lasts to the end of the steps that set it."""
        outer = dict(self.variables)
        steps: list[tuple[Term]] = []
        for part in tree.parts:
            if part.form == "assign" and wanted is Sort.EFFECT:
                if any(verb.name == part.text for verb in self.vocabulary.verbs):
                    raise CellError(f'"{part.text}" is a word of the language; pick another name', part.span)
                value = self.check(part.parts[0], Sort.NUMBER)
                if part.text not in self.variables:
                    self.variables[part.text] = self.slots
                    self.slots += 1
                steps.append((Call(ASSIGN, (Local(self.variables[part.text]), value)),))
            else:
                steps.append((self.check(part, wanted),))
        self.variables = outer
        return Call(STEPS[wanted], more=tuple(steps))

    def fact(self, tree: Tree) -> Term:
        units = self.check(tree.parts[0], Sort.UNITS)
        facts = {verb.name: verb for verb in self.vocabulary.facts}
        if tree.text in facts:
            return Call(facts[tree.text], (units,))
        if tree.text in self.names[Sort.STATUS]:
            return Call(STACKS_OF, (units, Name(Sort.STATUS, tree.text)))
        raise CellError(unknown("fact or status", tree.text, [*facts, *self.names[Sort.STATUS]]), tree.span)

    def word(self, tree: Tree, wanted: Sort) -> Term:
        if tree.form == "word" and wanted is Sort.NUMBER and tree.text in self.variables:
            return Local(self.variables[tree.text])
        fitting = {verb.name: verb for verb in self.vocabulary.verbs if verb.gives is wanted}
        verb = fitting.get(tree.text)
        if verb is None:
            raise CellError(self.no_such_word(tree, wanted, fitting), tree.span)
        if verb.rolls and self.steady:
            raise CellError(
                f'"{verb.name}" rolls, and this cell must be steady; roll in an effect', tree.span
            )
        if verb.in_status and not self.in_status:
            raise CellError(f'"{verb.name}" works only in the cells of a status', tree.span)
        return self.call(tree, verb)

    def no_such_word(self, tree: Tree, wanted: Sort, fitting: Mapping[str, Verb]) -> str:
        if any(verb.name == tree.text for verb in self.vocabulary.verbs):
            return f'"{tree.text}" doesn\'t fit; here should be {wanted.value}'
        if wanted is not Sort.NUMBER:
            return unknown("word", tree.text, fitting)
        if tree.text in self.names[Sort.STATUS] or any(tree.text == f.name for f in self.vocabulary.facts):
            return f"say whose: self.{tree.text} or target.{tree.text}"
        return unknown("word", tree.text, [*fitting, *self.variables])

    def call(self, tree: Tree, verb: Verb) -> Term:
        given, rest = tree.parts[: len(verb.params)], tree.parts[len(verb.params) :]
        needed = sum(not (param.optional or param.default) for param in verb.params)
        size = len(verb.more)
        if len(given) < needed or (not rest or len(rest) % size if size else rest):
            span = rest[0].span if rest and not size else tree.span
            raise CellError(f"wrong number of arguments; write {verb.usage}", span)
        args = tuple(self.argument(param, given[at : at + 1]) for at, param in enumerate(verb.params))
        more = tuple(
            tuple(self.check(part, param.sort) for part, param in zip(rest[at:], verb.more, strict=False))
            for at in range(0, len(rest), size or 1)
        )
        chances = [group[0] for group in more if verb.more[0].sort is Sort.CHANCE]
        if sum(chance.value for chance in chances if isinstance(chance, Literal)) > ONE:
            raise CellError("these chances add up to more than 100%", tree.span)
        return Call(verb, args, more)

    def argument(self, param: Param, given: tuple[Tree, ...]) -> Term | None:
        if given and param.among:
            return self.own_name(given[0], param.among)
        if given:
            return self.check(given[0], param.sort)
        return None if param.default is None else self.check(parse(param.default), param.sort)


def _literal(tree: Tree) -> Literal:
    value = Decimal(tree.text.rstrip("%")) * (ONE // 100 if tree.text.endswith("%") else ONE)
    if value > LIMIT:
        raise CellError("a number is at most a billion", tree.span)
    if value != int(value):
        raise CellError("a number has at most four decimals, and a percentage two", tree.span)
    return Literal(int(value), tree.text)
