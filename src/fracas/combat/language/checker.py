"""Gives a syntax tree its meaning: every word known, every argument of the sort its verb wants."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import cache

from fracas.combat.language.core import ASSIGN, OPERATORS, OVERLAPS, SETTERS, STACKS_OF, STEPS
from fracas.combat.language.slips import bare_number, is_always_zero
from fracas.combat.language.syntax import MOST_NESTING, Span, Tree, parse, too_deep
from fracas.combat.language.terms import Call, Literal, Local, Name, Term, calls, sort_of, tables_of
from fracas.combat.language.vocabulary import SAME, Among, Param, Sort, Verb, Vocabulary
from fracas.kernel.errors import CellError, unknown
from fracas.kernel.fixed import LIMIT, ONE
from fracas.kernel.pack import Pack

NAMED = {Sort.STATUS: "status", Sort.TAG: "tag", Sort.STAT: "stat", Sort.POOL: "pool"}
LISTENERS = ("self", "ally", "enemy", "any")

# The sorts of verb that can stand where each of these is wanted.
_FITTING = {Sort.ITEMS: (Sort.UNITS,), Sort.VALUE: (Sort.NUMBER, Sort.UNITS)}
_ONLY_IN = {
    "it": "inside a query, such as where(allies, it.hp < 10)",
    "event": "inside a hook, such as on(ally.hurt, ...)",
    "before": "in a before hook, such as before(hurt, ...)",
    "redirect": "in a before hook whose event has a target to change, such as before(hurt, ...)",
    "amount": "in a hook whose event has an amount, such as on(hurt, ...)",
    "status": "in an afflicted, afflict or shed hook",
    "skill": "in effects and hooks; among modifiers, use it inside forbid(...)",
    "pool": "in a charged or drained hook",
}
_parsed_default = cache(parse)


class Checker:
    """Checks one cell. A `steady` cell is read by screens and bots too, so it may not roll.

    `slips` are the mistakes found in it that don't stop it from running. A subclass adds a pack's own names.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        pack: Pack,
        names: Mapping[Sort, Collection[str]],
        steady: bool,
        in_status: bool,
    ) -> None:
        self.vocabulary = vocabulary
        self.pack = pack
        self.names = names
        self.steady = steady
        self.in_status = in_status
        self.variables: dict[str, Term] = {}
        self.slots = 0
        self.nesting = 0
        # What the hook around this part offers, and the tables of each query around it.
        self.offers: Collection[str] = ("skill",)
        self.its: list[tuple[str, ...]] = []
        # Each slip, with the variable that it rests on, if any; and the variables that are set only once.
        self._slips: list[tuple[CellError, int | None]] = []
        self.set_once: dict[int, Term] = {}

    @property
    def slips(self) -> list[CellError]:
        return [slip for slip, slot in self._slips if slot is None or slot in self.set_once]

    def slip(self, message: str, span: Span, slot: int | None) -> None:
        self._slips.append((CellError(message, span), slot))

    def check(self, tree: Tree, wanted: Sort, among: tuple[str, ...] = ()) -> Term:
        """Where items are wanted, a bare id may be a row of a table that they are `among`."""
        self.nesting += 1
        if self.nesting > MOST_NESTING:
            raise too_deep(tree.span)
        if wanted is Sort.MODIFIERS:
            self.offers = ()
        term = self._term(tree, wanted, among)
        if wanted is Sort.UNITS and tables_of(term):
            raise CellError(
                f"these are rows of {tables_of(term)[0]}; here should be {wanted.value}", tree.span
            )
        self.nesting -= 1
        return term

    def _term(self, tree: Tree, wanted: Sort, among: tuple[str, ...]) -> Term:
        is_number = wanted in (Sort.NUMBER, Sort.VALUE)
        if wanted in NAMED:
            return self.name(tree, wanted)
        if wanted is Sort.CHANCE:
            return self.chance(tree)
        if among and (row := self.row_named(tree, among)):
            return row
        if tree.form == "steps" and wanted in STEPS:
            return self.steps(tree, wanted)
        if tree.form in ("word", "call"):
            return self.word(tree, wanted, among)
        if tree.form == "number" and is_number:
            return _literal(tree)
        if tree.form == "operator" and is_number:
            return self.operation(tree)
        if tree.form == "fact" and (is_number or wanted in (Sort.ITEMS, Sort.EFFECT)):
            return self.fitted(self.fact(tree), wanted, tree)
        if (
            tree.form == "assign"
            and wanted is Sort.EFFECT
            and (tree.text in self.variables or self._is_setting(tree))
        ):
            return self.assignment(tree)
        if tree.form == "assign" and wanted is Sort.EFFECT and tree.text == "amount":
            raise CellError(f'"amount" can be changed only {_ONLY_IN["before"]}', tree.span)
        if tree.form == "assign":
            hint = f'follow it with ";" and an effect that uses {tree.text}'
            raise CellError(hint if wanted is Sort.EFFECT else 'write "==" to compare', tree.span)
        raise CellError(f"here should be {wanted.value}", tree.span)

    def fitted(self, term: Term, wanted: Sort, tree: Tree) -> Term:
        if isinstance(term, Call) and term.choices and wanted is not Sort.VALUE:
            raise CellError(f"compare this with a choice, as in ... == {term.choices[0]}", tree.span)
        if sort_of(term) not in _FITTING.get(wanted, (wanted,)):
            hint = f"; compare it with one, as in ... == {self._some_id(term)}" if tables_of(term) else ""
            raise CellError(
                f"here should be {wanted.value}{hint if wanted is Sort.NUMBER else ''}", tree.span
            )
        return term

    def _some_id(self, term: Term) -> str:
        return next(iter(self.pack.rows(tables_of(term)[0])), "ID")

    def name(self, tree: Tree, sort: Sort) -> Term:
        if tree.form not in ("word", "number"):
            raise CellError(f"here should be {sort.value}", tree.span)
        if tree.text not in self.names[sort]:
            if (
                sort is Sort.STAT
                and f"max_{tree.text}" in self.names[sort]
                and tree.text in self.names[Sort.POOL]
            ):
                raise CellError(
                    f"{tree.text} is a pool; modify max_{tree.text}, or use gain and drain", tree.span
                )
            raise CellError(unknown(NAMED[sort], tree.text, self.names[sort]), tree.span)
        return Name(sort, tree.text, self.vocabulary.pools.get(tree.text, "") if sort is Sort.POOL else "")

    def trigger(self, tree: Tree, is_before: bool) -> Name:
        whose = tree.parts[0] if tree.form == "fact" else None
        if tree.form not in ("word", "fact") or (whose and whose.form != "word"):
            raise CellError(f"here should be {Sort.TRIGGER.value}", tree.span)
        if whose and whose.text not in LISTENERS:
            raise CellError(unknown("listener", whose.text, LISTENERS), whose.span)
        known = [name for name in self.vocabulary.triggers if name not in self.vocabulary.unused]
        if tree.text not in known:
            raise CellError(unknown("trigger", tree.text, known), tree.span)
        if tree.text == "gain" and not self.in_status:
            raise CellError('only a status is ever gained; use "gain" in the cells of a status', tree.span)
        if tree.text == "expire" and not self.in_status:
            raise CellError('only a status ever runs out; use "expire" in the cells of a status', tree.span)
        if tree.text in ("gain", "expire") and whose:
            raise CellError(
                f'"{tree.text}" is about this status alone; listen for afflicted or shed instead', whose.span
            )
        if is_before and "only_after" in self.vocabulary.events.get(tree.text, ("only_after",)):
            raise CellError(
                f'"{tree.text}" is a moment, with nothing to change; write on({tree.text}, ...)', tree.span
            )
        return Name(
            Sort.TRIGGER, f"{whose.text}.{tree.text}" if whose and whose.text != "self" else tree.text
        )

    def own_name(self, tree: Tree, among: Among) -> Term:
        known = among.words or self.pack.rows(among.table)
        if tree.form not in ("word", "call" if among.are_words else "number"):
            raise CellError(f"here should be the name of one {among.noun}", tree.span)
        if tree.text not in known:
            raise CellError(unknown(among.noun, tree.text, known), tree.span)
        return self.check(tree, Sort.ITEMS) if among.are_words else Name(Sort.NAME, tree.text, among.table)

    def row_named(self, tree: Tree, among: tuple[str, ...]) -> Name | None:
        """A row's id wins over a word, unless that word picks rows of the same table here."""
        if tree.form not in ("word", "number"):
            return None
        verb = self.vocabulary.verbs_giving[Sort.UNITS].get(tree.text)
        if verb and not verb.params and self._is_offered(verb) and set(self._picked(verb, ())) & set(among):
            return None
        table = next((table for table in among if tree.text in self.pack.rows(table)), None)
        return Name(Sort.ITEMS, tree.text, table) if table else None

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
            self.slip(f'{bare} needs a percent sign; did you mean "{bare}%"?', tree.span, slot)

    def looked_up(self, term: Term | None) -> tuple[Term | None, int | None]:
        """What a variable was set to, and its slot. Any other term is itself."""
        return (self.set_once.get(term.slot), term.slot) if isinstance(term, Local) else (term, None)

    def operation(self, tree: Tree) -> Term:
        if tree.text in OVERLAPS:
            return self.equality(tree)
        operands = tuple(self.check(part, Sort.NUMBER) for part in tree.parts)
        divisor, slot = self.looked_up(operands[-1])
        if tree.text == "/" and is_always_zero(divisor):
            self.slip("this divides by 0; divide by another number", tree.parts[1].span, slot)
        return Call(OPERATORS[tree.text], operands)

    def equality(self, tree: Tree) -> Term:
        """Numbers, units or rows. The left side says which, so that the right may be a bare id."""
        left = self.check(tree.parts[0], Sort.VALUE)
        if isinstance(left, Call) and left.choices:
            return Call(OPERATORS[tree.text], (left, _choice(tree.parts[1], left.choices)))
        if sort_of(left) is Sort.NUMBER:
            return Call(OPERATORS[tree.text], (left, self.check(tree.parts[1], Sort.NUMBER)))
        return Call(OVERLAPS[tree.text], (left, self.items(tree.parts[1], tables_of(left))))

    def items(self, tree: Tree, among: tuple[str, ...]) -> Term:
        """Rows of one of these tables, or with none units."""
        term = self.check(tree, Sort.ITEMS if among else Sort.UNITS, among)
        if among and not set(tables_of(term)) & set(among):
            raise CellError(f"here should be a row of {among[0]}", tree.span)
        return term

    def steps(self, tree: Tree, wanted: Sort) -> Term:
        """A variable lasts to the end of the steps that set it."""
        outer = dict(self.variables)
        steps = [self.step(part, wanted) for part in tree.parts]
        self.variables = outer
        return Call(STEPS[wanted], more=tuple((step,) for step in steps if step))

    def step(self, tree: Tree, wanted: Sort) -> Term | None:
        return (
            self.assignment(tree)
            if tree.form == "assign" and wanted is Sort.EFFECT
            else self.check(tree, wanted)
        )

    def _is_setting(self, tree: Tree) -> bool:
        """Whether an assignment is to the event's amount or the status's own numbers, and not to a
        variable.
        """
        if tree.text not in SETTERS or tree.text in self.variables:
            return False
        return {"amount", "before"} <= {*self.offers} if tree.text == "amount" else self.in_status

    def assignment(self, tree: Tree) -> Term:
        if self._is_setting(tree):
            return Call(SETTERS[tree.text], (self.check(tree.parts[0], Sort.NUMBER),))
        verbs = (verbs.get(tree.text) for verbs in self.vocabulary.verbs_giving.values())
        if any(verb and not verb.soft for verb in verbs):
            raise CellError(f'"{tree.text}" is a word of the language; pick another name', tree.span)
        value = self.check(tree.parts[0], Sort.NUMBER)
        variable = self.variables.get(tree.text)
        if isinstance(variable, Local):
            self.set_once.pop(variable.slot, None)
        elif tree.text == "amount" and any(call.verb.name == "amount" for call in calls(value)):
            raise CellError(f'"amount" can be changed only {_ONLY_IN["before"]}', tree.span)
        else:
            variable = self.variables[tree.text] = Local(self.new_slot())
            self.set_once[variable.slot] = value
        return Call(ASSIGN, (variable, value))

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots - 1

    def fact(self, tree: Tree) -> Term:
        subject = self.check(tree.parts[0], Sort.ITEMS)
        facts, statuses = self.vocabulary.facts_by_name, self.names[Sort.STATUS]
        verb = facts.get(tree.text)
        if not tables_of(subject):
            if verb and not (verb.soft and tree.text in statuses):
                return Call(verb, (subject,), tables=self._picked(verb, ()))
            if tree.text in statuses:
                return Call(STACKS_OF, (subject, Name(Sort.STATUS, tree.text)))
        return self.own_fact(tree, subject)

    def own_fact(self, tree: Tree, subject: Term) -> Term:
        """A fact that is neither the game's nor a status."""
        raise NotImplementedError

    def word(self, tree: Tree, wanted: Sort, among: tuple[str, ...]) -> Term:
        if tree.form == "word" and wanted in (Sort.NUMBER, Sort.VALUE) and tree.text in self.variables:
            return self.variables[tree.text]
        fitting = [self.vocabulary.verbs_giving[sort] for sort in _FITTING.get(wanted, (wanted,))]
        verb = next((verbs[tree.text] for verbs in fitting if tree.text in verbs), None)
        if verb is None:
            if term := self.own_word(tree, wanted, among):
                return term
            known = [name for verbs in fitting for name, verb in verbs.items() if self._is_offered(verb)]
            raise CellError(self.no_such_word(tree, wanted, among, known), tree.span)
        if verb.rolls and self.steady:
            raise CellError(
                f'"{verb.name}" rolls, and this cell must be steady; roll in an effect', tree.span
            )
        if verb.in_status and not self.in_status:
            raise CellError(f'"{verb.name}" works only in the cells of a status', tree.span)
        if not self._is_offered(verb):
            raise CellError(
                f'there is no "{verb.name}" here; it works only {_ONLY_IN[verb.needs]}', tree.span
            )
        return self.call(tree, verb, among)

    def own_word(self, tree: Tree, wanted: Sort, among: tuple[str, ...]) -> Term | None:
        """A word that isn't the game's, if the pack has one."""
        return None

    def _is_offered(self, verb: Verb) -> bool:
        return bool(self.its) if verb.needs == "it" else not verb.needs or verb.needs in self.offers

    def no_such_word(self, tree: Tree, wanted: Sort, among: tuple[str, ...], known: list[str]) -> str:
        if among and tree.form == "word":
            return unknown(
                f"row of {among[0]}", tree.text, [id for table in among for id in self.pack.rows(table)]
            )
        if tree.text in ("set", "play", "wait", "expect") and wanted is Sort.EFFECT:
            return f'"{tree.text}" is an effect only in a test; here, use verbs such as heal, lose and reset'
        if wanted is Sort.NUMBER and tree.text in ("attacker", "source", "aimed", "skill"):
            return f'"{tree.text}" doesn\'t fit; to ask whether there is one, write count({tree.text})'
        if any(verb.name == tree.text for verb in self.vocabulary.verbs):
            return f'"{tree.text}" doesn\'t fit; here should be {wanted.value}'
        if wanted not in (Sort.NUMBER, Sort.VALUE):
            return unknown("word", tree.text, known)
        owned = (self.names[Sort.STATUS], self.vocabulary.facts_by_name, self.pack.rows("stats"))
        if any(tree.text in names for names in owned):
            return f"say whose: self.{tree.text} or target.{tree.text}"
        return unknown("word", tree.text, [*known, *self.variables])

    def call(self, tree: Tree, verb: Verb, among: tuple[str, ...] = ()) -> Call:
        given, rest = tree.parts[: len(verb.params)], tree.parts[len(verb.params) :]
        needed = sum(not (param.optional or param.default) for param in verb.params)
        size = len(verb.more)
        if len(given) < needed or (not rest or len(rest) % size if size else rest):
            span = rest[0].span if rest and not size else tree.span
            raise CellError(f"wrong number of arguments; write {verb.usage}", span)
        args: list[Term | None] = []
        offers = self.offers
        if verb.name == "forbid":
            self.offers = ("skill",)
        for at, param in enumerate(verb.params):
            self.its += [tables_of(args[0])] if param.each else []
            args.append(self.argument(verb, param, given[at : at + 1], among if verb.picks == SAME else ()))
            del self.its[len(self.its) - param.each :]
        if verb.gives is Sort.MODIFIERS and len(given) == 2 and isinstance(stat := args[0], Name):
            self.check_modifier(verb, stat, args[1], given[1])
        if args and isinstance(heard := args[0], Name) and heard.sort is Sort.TRIGGER:
            self.offers = self._offered_by(heard, verb.name == "before")
        more = tuple(
            tuple(
                self.check(part, param.sort)
                for part, param in zip(rest[at : at + size], verb.more, strict=True)
            )
            for at in range(0, len(rest), size or 1)
        )
        self.offers = offers
        chances = [group[0] for group in more if verb.more[0].sort is Sort.CHANCE]
        if sum(chance.value for chance in chances if isinstance(chance, Literal)) > ONE:
            raise CellError("these chances add up to more than 100%", tree.span)
        call = Call(verb, tuple(args), more, self._picked(verb, tuple(args)))
        if verb.objection and (problem := verb.objection(call, self.pack)):
            raise CellError(problem, tree.span)
        return call

    def _offered_by(self, trigger: Name, is_before: bool) -> set[str]:
        offers = {"event", "skill", *self.vocabulary.events.get(trigger.id.rpartition(".")[2], ())}
        return offers | {"before"} if is_before else offers - {"redirect"}

    def _picked(self, verb: Verb, args: tuple[Term | None, ...]) -> tuple[str, ...]:
        if verb.picks != SAME:
            return (verb.picks,) if verb.picks else ()
        return tables_of(args[0]) if args else self.its[-1]

    def check_modifier(self, verb: Verb, stat: Name, amount: Term | None, tree: Tree) -> None:
        """What a stat is scaled by is a factor, whatever the stat."""
        is_share = stat.id in self.vocabulary.shares and verb.name != "scale"
        if is_share or (stat.id in self.vocabulary.factors and verb.name == "add"):
            self.check_share(amount, tree)

    def argument(
        self, verb: Verb, param: Param, given: tuple[Tree, ...], among: tuple[str, ...]
    ) -> Term | None:
        if not given:
            return None if param.default is None else self.default(param.default, param.sort)
        (tree,) = given
        if param.sort is Sort.TRIGGER:
            return self.trigger(tree, verb.name == "before")
        if param.picked:
            return self.statuses(tree)
        if param.among and param.sort is Sort.NAME:
            return self.own_name(tree, param.among)
        if param.among:
            return self.check(tree, param.sort, (param.among.table, *param.among.also))
        term = self.check(tree, param.sort, among if param.sort is Sort.ITEMS else ())
        if param.share:
            self.check_share(term, tree)
        return term

    def statuses(self, tree: Tree) -> Term:
        """A status by its id, or a query that picks some."""
        is_word = (
            tree.text in self.vocabulary.verbs_giving[Sort.UNITS] and tree.text not in self.names[Sort.STATUS]
        )
        if tree.form not in ("call", "fact") and not is_word:
            name = self.check(tree, Sort.STATUS)
            return replace(name, sort=Sort.ITEMS, table="statuses") if isinstance(name, Name) else name
        return self.items(tree, ("statuses",))

    def default(self, source: str, sort: Sort) -> Term:
        """It means the same in any cell, whatever variables that has."""
        tree = _parsed_default(source)
        return (
            _literal(tree)
            if tree.form == "number"
            else self.call(tree, self.vocabulary.verbs_giving[sort][source])
        )


def _choice(tree: Tree, choices: tuple[str, ...]) -> Literal:
    """A column of choices reads as its place among them, from 1."""
    if tree.form != "word" or tree.text not in choices:
        raise CellError(unknown("choice", tree.text, choices), tree.span)
    return Literal((choices.index(tree.text) + 1) * ONE, tree.text)


def _literal(tree: Tree) -> Literal:
    value = Decimal(tree.text.rstrip("%")) * (ONE // 100 if tree.text.endswith("%") else ONE)
    if value > LIMIT:
        raise CellError("a number is at most a billion", tree.span)
    if value != int(value):
        raise CellError("a number has at most four decimals, and a percentage two", tree.span)
    return Literal(int(value), tree.text)
