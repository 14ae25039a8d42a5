"""A pack's named words as they are written: what each takes and means, and whether it can be expanded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fracas.combat.language.syntax import Tree, parse
from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind
from fracas.packs.kinds import halfwidth

# A part is a number, a name, an operator or a verb.
MOST_PARTS_IN_A_WORD = 500
MOST_WORDS_DEEP = 8

_PARAMETER = re.compile(
    r"(?P<name>[^\W\d]\w*)\s*(?:(?P<share>%)|(?P<rest>\.\.\.|…))?\s*(?:=\s*(?P<default>\S.*))?"
)


@dataclass(frozen=True)
class Parameter:
    """A `share` needs its percent sign. One that takes the `rest` stands for all further arguments."""

    name: str
    default: Tree | None
    share: bool
    rest: bool


class Parameters(Kind):
    label = "names between commas, such as power, to = target"

    def parse(self, text: str) -> Json:
        parameters_in(text)
        return text


def parameters_in(text: str) -> list[Parameter]:
    parameters: list[Parameter] = []
    for part in re.finditer(r"[^,;\s](?:\([^()]*\)|[^,;])*", halfwidth(text)):
        written = _PARAMETER.fullmatch(part[0].strip())
        if written is None:
            raise CellError("write a name, with commas between names and any default after =", part.span())
        try:
            default = parse(written["default"]) if written["default"] else None
        except CellError as error:
            raise CellError(str(error), part.span()) from None
        if any(each.name == written["name"] for each in parameters):
            raise CellError(f'"{written["name"]}" is here twice; rename one', part.span())
        if parameters and (parameters[-1].rest or (parameters[-1].default and not default)):
            raise CellError("one that takes the rest, or has a default, must come last", part.span())
        parameters.append(Parameter(written["name"], default, bool(written["share"]), bool(written["rest"])))
    return parameters


@dataclass(frozen=True)
class Word:
    name: str
    parameters: list[Parameter]
    body: Tree

    @property
    def usage(self) -> str:
        parts = [
            f"[{each.name}]" if each.default else each.name + ", ..." * each.rest for each in self.parameters
        ]
        return f"{self.name}({', '.join(parts)})" if parts else self.name


class BrokenWord(LookupError):
    """A cell uses a word whose own row has a fault, which is reported there."""


class Words:
    """Those of one pack. `parts` counts what checking its cells has expanded them to."""

    def __init__(self, pack: Pack) -> None:
        self.rows = pack.rows("words")
        self.parts = 0
        self._words: dict[str, Word] = {}
        self._sizes: dict[str, tuple[int, int]] = {}

    def written(self, name: str) -> Word:
        """Raises `CellError`."""
        if name not in self._words:
            row = self.rows[name]
            self._words[name] = Word(name, parameters_in(row["takes"] or ""), parse(row["means"] or ""))
        return self._words[name]

    def usable(self, name: str) -> Word:
        try:
            self.measure(name)
        except CellError:
            raise BrokenWord(name) from None
        return self.written(name)

    def measure(self, name: str, callers: tuple[str, ...] = ()) -> tuple[int, int]:
        """The parts that it expands to, and how many words deep it goes. Raises `CellError`."""
        if name in callers:
            path = " → ".join([*callers[callers.index(name) :], name])
            raise CellError(
                f"a word can't call itself, and this one does: {path}; use repeat or each instead"
            )
        if name not in self._sizes:
            size, depth = 0, 0
            word = self.written(name)
            own = local_names(word)
            for tree in trees_of(word):
                inner = (0, 0)
                if tree.text in self.rows and tree.text not in own and len(callers) <= MOST_WORDS_DEEP:
                    inner = self.measure(tree.text, (*callers, name))
                size, depth = size + 1 + inner[0], max(depth, inner[1])
            if depth >= MOST_WORDS_DEEP:
                raise CellError(f"words may call each other at most {MOST_WORDS_DEEP} deep")
            if size > MOST_PARTS_IN_A_WORD:
                most = f"a word may have at most {MOST_PARTS_IN_A_WORD}"
                raise CellError(
                    f"{name} expands to {size:,} parts, and {most}; use repeat, or a smaller word"
                )
            self._sizes[name] = size, depth + 1
        return self._sizes[name]


def walk(tree: Tree) -> Iterator[Tree]:
    trees = [tree]
    for each in trees:
        yield each
        trees += each.parts


def trees_of(word: Word) -> Iterator[Tree]:
    for tree in (word.body, *(each.default for each in word.parameters if each.default)):
        yield from walk(tree)


def local_names(word: Word) -> set[str]:
    return {
        *(each.name for each in word.parameters),
        *(each.text for each in walk(word.body) if each.form == "assign"),
    }
