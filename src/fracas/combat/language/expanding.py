"""Expands a pack's words as a cell is checked. An argument is checked wherever the word uses it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial

from fracas.combat.language.checker import Checker
from fracas.combat.language.syntax import Span, Tree
from fracas.combat.language.terms import Call, Literal, Name, Term, sort_of, tables_of
from fracas.combat.language.vocabulary import Among, Param, Sort, Verb
from fracas.combat.language.words import Parameter, Word, Words, walk
from fracas.kernel.errors import CellError

MOST_PARTS_IN_A_CELL = 20_000
# A word's variables are numbered from here, so that a tooltip's letters for the cell's own stay as they are.
_FIRST_SLOT = 1043
# What a word's body adds to the nesting of the cell that uses it, if it is no deeper than this.
_SHALLOW = 8


@dataclass
class _Scope:
    """Inside one use of a word, or with none the cell itself. `span` is where the cell shows that use."""

    word: Word | None = None
    span: Span | None = None
    arguments: dict[str, "_Argument"] = field(default_factory=dict)


@dataclass
class _Argument:
    """`terms` are what its `trees` came to when they were first used."""

    parameter: Parameter
    trees: list[Tree]
    scope: _Scope
    variables: dict[str, Term]
    terms: dict[int, Term] = field(default_factory=dict)


class _Placed(CellError):
    """Its span is in the cell's own text."""


class Expander(Checker):
    parts = 0
    word_slots = _FIRST_SLOT

    @cached_property
    def scope(self) -> _Scope:
        return _Scope()

    @cached_property
    def words(self) -> Words:
        return self.pack.derive(Words)

    def check(self, tree: Tree, wanted: Sort, among: tuple[str, ...] = ()) -> Term:
        self.parts += 1
        if self.parts > MOST_PARTS_IN_A_CELL:
            raise _Placed(f"with its words expanded, a cell has at most {MOST_PARTS_IN_A_CELL:,} parts")
        return self._through(tree, partial(super().check, wanted=wanted, among=among))

    def trigger(self, tree: Tree, is_before: bool) -> Name:
        name = self._through(tree, partial(super().trigger, is_before=is_before))
        assert isinstance(name, Name)
        return name

    def own_name(self, tree: Tree, among: Among) -> Term:
        return self._through(tree, partial(super().own_name, among=among))

    def statuses(self, tree: Tree) -> Term:
        is_word = tree.text in self.words.rows and tree.text not in self.names[Sort.STATUS]
        return self.items(tree, ("statuses",)) if is_word else self._through(tree, super().statuses)

    def _through(self, tree: Tree, check: Callable[[Tree], Term]) -> Term:
        """Checks a tree, or if it is a parameter its argument, in the scope where that was written."""
        name, _, index = tree.text.partition("#")
        argument = (
            self.scope.arguments.get(name) if tree.form == "word" and name not in self.variables else None
        )
        if argument is None:
            return check(tree if tree.form != "call" else self._spread(tree))
        if argument.parameter.rest and not index:
            raise CellError(
                f"{name} stands for several arguments, so it can only be given to a verb", tree.span
            )
        at = int(index or 0)
        with self._inside(argument.scope, argument.variables):
            term = self._through(argument.trees[at], check)
            if argument.parameter.share and at not in argument.terms:
                self.check_share(term, argument.trees[at])
        argument.terms.setdefault(at, term)
        return term

    def _spread(self, call: Tree) -> Tree:
        """A parameter that takes the rest becomes one word for each: `name#0`, `name#1` and so on."""
        if not self.scope.arguments:
            return call
        parts: list[Tree] = []
        for part in call.parts:
            argument = self.scope.arguments.get(part.text) if part.form == "word" else None
            if argument and argument.parameter.rest:
                parts += [Tree("word", f"{part.text}#{at}", part.span) for at in range(len(argument.trees))]
            else:
                parts.append(part)
        return Tree("call", call.text, call.span, tuple(parts))

    @contextmanager
    def _inside(self, scope: _Scope, variables: dict[str, Term]) -> Iterator[None]:
        outer = self.scope, self.variables
        self.scope, self.variables = scope, variables
        try:
            yield
        except _Placed:
            raise
        except CellError as error:
            raise _Placed(self._worded(str(error)), scope.span or error.span) from None
        finally:
            self.scope, self.variables = outer

    def _worded(self, message: str) -> str:
        return f"in the word {self.scope.word.name}: {message}" if self.scope.word else message

    def slip(self, message: str, span: Span, slot: int | None) -> None:
        super().slip(self._worded(message), self.scope.span or span, slot)

    def new_slot(self) -> int:
        if self.scope.word is None:
            return super().new_slot()
        self.word_slots += 1
        return self.word_slots - 1

    def step(self, tree: Tree, wanted: Sort) -> Term | None:
        """A word's variable that only holds a plain number is that number, and costs nothing."""
        step, word = super().step(tree, wanted), self.scope.word
        if (
            word
            and isinstance(step, Call)
            and step.verb.name == "assign"
            and isinstance(step.args[1], Literal)
        ):
            assignments = [
                each for each in walk(word.body) if each.form == "assign" and each.text == tree.text
            ]
            if len(assignments) == 1:
                self.variables[tree.text] = step.args[1]
                return None
        return step

    def own_word(self, tree: Tree, wanted: Sort, among: tuple[str, ...]) -> Term | None:
        return self.expanded(tree, tree.parts, wanted, among) if tree.text in self.words.rows else None

    def expanded(
        self, tree: Tree, given: tuple[Tree, ...], wanted: Sort, among: tuple[str, ...] = ()
    ) -> Call:
        word = self.words.usable(tree.text)
        scope = _Scope(word, self.scope.span or tree.span)
        scope.arguments = self._arguments(word, tree, given, scope)
        allowance = _SHALLOW if self.scope.word is None else 0
        self.nesting -= allowance
        with self._inside(scope, {}):
            body = self.check(word.body, wanted, among)
        self.nesting += allowance
        fixed = [each for each in scope.arguments.values() if not each.parameter.rest]
        rest = [each for each in scope.arguments.values() if each.parameter.rest]
        params, more = tuple(map(_param, fixed)), tuple(map(_param, rest))
        verb = Verb(word.name, sort_of(body), _never, "", params, more)
        groups = tuple((term,) for each in rest for term in each.terms.values())
        return Call(verb, tuple(each.terms.get(0) for each in fixed), groups, tables_of(body), body)

    def _arguments(
        self, word: Word, call: Tree, given: tuple[Tree, ...], scope: _Scope
    ) -> dict[str, _Argument]:
        parameters = word.parameters
        most = len(given) if parameters and parameters[-1].rest else len(parameters)
        if not sum(each.default is None for each in parameters) <= len(given) <= most:
            span = given[most].span if len(given) > most else call.span
            raise CellError(f"wrong number of arguments; write {word.usage}", span)
        arguments = {}
        for at, each in enumerate(parameters):
            if at < len(given):
                trees = [*given[at : None if each.rest else at + 1]]
                arguments[each.name] = _Argument(each, trees, self.scope, dict(self.variables))
            elif each.default:
                arguments[each.name] = _Argument(each, [each.default], _Scope(word, scope.span), {})
        return arguments


def _param(argument: _Argument) -> Param:
    term = argument.terms.get(0)
    return Param(argument.parameter.name, sort_of(term) if term else Sort.NAME)


def _never(*nodes: object) -> object:
    raise AssertionError("a word is built from its body")
