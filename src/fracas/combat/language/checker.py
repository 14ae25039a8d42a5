"""Gives a syntax tree its meaning: every word known, every argument of the sort its verb wants."""

from collections.abc import Callable, Collection, Mapping
from decimal import Decimal

from fracas.combat.language.core import ASSIGN, OPERATORS, STACKS_OF, STEPS
from fracas.combat.language.slips import bare_number, is_always_zero
from fracas.combat.language.syntax import MOST_NESTING, Tree, parse, too_deep
from fracas.combat.language.terms import Call, Literal, Local, Name, Term
from fracas.combat.language.vocabulary import Among, Param, Sort, Verb, Vocabulary
from fracas.kernel.errors import CellError, unknown
from fracas.kernel.fixed import LIMIT, ONE

NAMED = {Sort.STATUS: "status", Sort.TAG: "tag", Sort.STAT: "stat", Sort.TRIGGER: "trigger"}


class Checker:
    """Checks one cell. A `steady` cell is read by screens and bots too, so it may not roll.

    `slips` are the mistakes found in it that don't stop it from running.
    """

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
        # Each slip, with the variable that it rests on, if any; and the variables that are set only once.
        self._slips: list[tuple[CellError, int | None]] = []
        self.set_once: dict[int, Term] = {}
        self.defaults: dict[tuple[str, Sort], Term] = {}

    @property
    def slips(self) -> list[CellError]:
        return [slip for slip, slot in self._slips if slot is None or slot in self.set_once]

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
            term = self.operation(tree)
        elif tree.form == "fact" and wanted is Sort.NUMBER:
            term = self.fact(tree)
        elif tree.form == "assign" and wanted is Sort.EFFECT and tree.text in self.variables:
            term = self.assignment(tree)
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
        self.check_share(term, tree)
        return term

    def check_share(self, term: Term | None, tree: Tree) -> None:
        value, slot = self.looked_up(term)
        if bare := bare_number(value):
            self._slips.append(
                (CellError(f'{bare} needs a percent sign; did you mean "{bare}%"?', tree.span), slot)
            )

    def looked_up(self, term: Term | None) -> tuple[Term | None, int | None]:
        """What a variable was set to, and its slot. Any other term is itself."""
        return (self.set_once.get(term.slot), term.slot) if isinstance(term, Local) else (term, None)

    def operation(self, tree: Tree) -> Term:
        operands = tuple(self.check(part, Sort.NUMBER) for part in tree.parts)
        divisor, slot = self.looked_up(operands[-1])
        if tree.text == "/" and is_always_zero(divisor):
            self._slips.append(
                (CellError("this divides by 0; divide by another number", tree.parts[1].span), slot)
            )
        return Call(OPERATORS[tree.text], operands)

    def steps(self, tree: Tree, wanted: Sort) -> Term:
        """A variable lasts to the end of the steps that set it."""
        outer = dict(self.variables)
        steps = tuple(
            (
                self.assignment(part)
                if part.form == "assign" and wanted is Sort.EFFECT
                else self.check(part, wanted),
            )
            for part in tree.parts
        )
        self.variables = outer
        return Call(STEPS[wanted], more=steps)

    def assignment(self, tree: Tree) -> Term:
        if any(tree.text in verbs for verbs in self.vocabulary.verbs_giving.values()):
            raise CellError(f'"{tree.text}" is a word of the language; pick another name', tree.span)
        value = self.check(tree.parts[0], Sort.NUMBER)
        if tree.text not in self.variables:
            self.variables[tree.text], self.set_once[self.slots] = self.slots, value
            self.slots += 1
        else:
            self.set_once.pop(self.variables[tree.text], None)
        return Call(ASSIGN, (Local(self.variables[tree.text]), value))

    def fact(self, tree: Tree) -> Term:
        units = self.check(tree.parts[0], Sort.UNITS)
        facts = self.vocabulary.facts_by_name
        if tree.text in facts:
            return Call(facts[tree.text], (units,))
        if tree.text in self.names[Sort.STATUS]:
            return Call(STACKS_OF, (units, Name(Sort.STATUS, tree.text)))
        raise CellError(unknown("fact or status", tree.text, [*facts, *self.names[Sort.STATUS]]), tree.span)

    def word(self, tree: Tree, wanted: Sort) -> Term:
        if tree.form == "word" and wanted is Sort.NUMBER and tree.text in self.variables:
            return Local(self.variables[tree.text])
        fitting = self.vocabulary.verbs_giving[wanted]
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
        if verb.gives is Sort.MODIFIERS and len(given) == 2 and isinstance(stat := args[0], Name):
            self.check_modifier(verb, stat, args[1], given[1])
        if not rest:
            return Call(verb, args)
        more = tuple(
            tuple(
                self.check(part, param.sort)
                for part, param in zip(rest[at : at + size], verb.more, strict=True)
            )
            for at in range(0, len(rest), size)
        )
        chances = [group[0] for group in more if verb.more[0].sort is Sort.CHANCE]
        if sum(chance.value for chance in chances if isinstance(chance, Literal)) > ONE:
            raise CellError("these chances add up to more than 100%", tree.span)
        return Call(verb, args, more)

    def check_modifier(self, verb: Verb, stat: Name, amount: Term | None, tree: Tree) -> None:
        """What a stat is scaled by is a factor, whatever the stat."""
        is_share = stat.id in self.vocabulary.shares and verb.name != "scale"
        if is_share or (stat.id in self.vocabulary.factors and verb.name == "add"):
            self.check_share(amount, tree)

    def argument(self, param: Param, given: tuple[Tree, ...]) -> Term | None:
        if not given:
            return None if param.default is None else self.default(param.default, param.sort)
        if param.among:
            return self.own_name(given[0], param.among)
        term = self.check(given[0], param.sort)
        if param.share:
            self.check_share(term, given[0])
        return term

    def default(self, source: str, sort: Sort) -> Term:
        if (source, sort) not in self.defaults:
            self.defaults[source, sort] = self.check(parse(source), sort)
        return self.defaults[source, sort]


def _literal(tree: Tree) -> Literal:
    value = Decimal(tree.text.rstrip("%")) * (ONE // 100 if tree.text.endswith("%") else ONE)
    if value > LIMIT:
        raise CellError("a number is at most a billion", tree.span)
    if value != int(value):
        raise CellError("a number has at most four decimals, and a percentage two", tree.span)
    return Literal(int(value), tree.text)
