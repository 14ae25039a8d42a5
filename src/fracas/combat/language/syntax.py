"""Reads a cell's text into a tree, knowing nothing of what its words mean.

steps   = step (";" step)*
step    = WORD "=" formula | formula
formula = operators, loosest first: or, and, not, comparisons, + -, * /, unary -
primary = NUMBER | WORD | WORD "(" steps ("," steps)* ")" | "(" steps ")" | primary "." WORD
"""

import re
from typing import Literal, TypeAlias, final

from fracas.kernel.errors import CellError
from fracas.packs.kinds import halfwidth

Span: TypeAlias = tuple[int, int]

MOST_CHARACTERS = 4000
MOST_NESTING = 32
KEYWORDS = ("and", "or", "not")
PRECEDENCE = {
    "or": 1,
    "and": 2,
    "not": 3,
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), 4),
    **dict.fromkeys("+-", 5),
    **dict.fromkeys("*/", 6),
    "negative": 7,
}
_COMPARING = PRECEDENCE["<"]
_SPELLINGS = {"×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "−": "-"}
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+(?:\.[0-9]+)?|(?<![\w)])\.[0-9]+)(?!\w)(?:\s*%)?)"
    r"|(?P<word>\w+)|(?P<mark><=|>=|==|!=|<>|\S)"
)


Form: TypeAlias = Literal["number", "word", "call", "operator", "fact", "assign", "steps"]


@final
class Tree:
    """`text` is the number, the word, the verb, the operator, the fact after a dot, or the variable set."""

    def __init__(self, form: Form, text: str, span: Span, parts: tuple["Tree", ...] = ()) -> None:
        self.form = form
        self.text = text
        self.span = span
        self.parts = parts


@final
class _Token:
    def __init__(self, kind: str, text: str, span: Span) -> None:
        self.kind = kind
        self.text = text
        self.span = span


def parse(source: str) -> Tree:
    if len(source) > MOST_CHARACTERS:
        raise CellError(f"a cell holds at most {MOST_CHARACTERS} characters; move part of it to a status")
    parser = _Parser(halfwidth(source))
    tree = parser.steps()
    if parser.next.kind != "end":
        hint = "it has no opening bracket" if parser.next.text == ")" else 'put ";" between steps'
        raise CellError(f'unexpected "{parser.next.text}"; {hint}', parser.next.span)
    return tree


def too_deep(span: Span) -> CellError:
    return CellError(f"nested more than {MOST_NESTING} deep; name a part first, as in x = ...", span)


@final
class _Parser:
    def __init__(self, source: str) -> None:
        self.tokens = [_token(found) for found in _TOKEN.finditer(source)]
        self.tokens.append(_Token("end", "", (len(source), len(source) + 1)))
        self.at = 0
        self.next = self.tokens[0]
        self.nesting = 0

    def take(self) -> _Token:
        taken = self.next
        self.at += 1
        self.next = self.tokens[self.at]
        return taken

    def skip(self, mark: str) -> bool:
        found = self.next.text == mark
        if found:
            self.take()
        return found

    def since(self, start: int) -> Span:
        return start, self.tokens[self.at - 1].span[1]

    def steps(self) -> Tree:
        parts = [self.step()]
        while self.skip(";") and self.next.text not in ("", ")", ","):
            parts.append(self.step())
        return parts[0] if len(parts) == 1 else Tree("steps", "", self.since(parts[0].span[0]), tuple(parts))

    def step(self) -> Tree:
        if self.next.kind == "word" and self.tokens[self.at + 1].text == "=":
            name = self.take()
            self.take()
            return Tree("assign", name.text, name.span, (self.formula(),))
        formula = self.formula()
        if self.next.text == "=":
            raise CellError('write "==" to compare', self.next.span)
        return formula

    def formula(self, tighter_than: int = 0) -> Tree:
        self.nesting += 1
        if self.nesting > MOST_NESTING:
            raise too_deep(self.next.span)
        start = self.next.span[0]
        left = self.operand()
        while self.next.kind == "mark" and self.next.text != "not":
            level = PRECEDENCE.get(self.next.text, 0)
            if level <= tighter_than:
                break
            operator = self.take().text
            right = self.formula(level)
            left = Tree("operator", operator, self.since(start), (left, right))
            if level == _COMPARING == PRECEDENCE.get(self.next.text):
                raise CellError('join two comparisons with "and"', self.next.span)
        self.nesting -= 1
        return left

    def operand(self) -> Tree:
        start = self.next.span[0]
        for mark, operator in (("not", "not"), ("-", "negative")):
            if self.skip(mark):
                operand = self.formula(PRECEDENCE[operator])
                return Tree("operator", operator, self.since(start), (operand,))
        tree = self.primary()
        while self.skip("."):
            if self.next.kind not in ("word", "number"):
                raise CellError('after "." comes a fact or a status, as in target.hp', self.next.span)
            name = self.take()
            tree = Tree("fact", name.text, name.span, (tree,))
        return tree

    def primary(self) -> Tree:
        token = self.next
        if token.kind == "number":
            return Tree("number", self.take().text, token.span)
        if token.kind == "word":
            self.take()
            return self.call(token) if self.next.text == "(" else Tree("word", token.text, token.span)
        if self.skip("("):
            inner = self.steps()
            self.close(token)
            return inner
        found = "the cell ends" if token.kind == "end" else f'there is "{token.text}"'
        raise CellError(f"{found} where a number, a name or a verb should be", token.span)

    def call(self, name: _Token) -> Tree:
        opening = self.take()
        arguments = [] if self.next.text == ")" else [self.steps()]
        while self.skip(","):
            arguments.append(self.steps())
        self.close(opening)
        return Tree("call", name.text, name.span, tuple(arguments))

    def close(self, opening: _Token) -> None:
        if self.next.kind == "end":
            raise CellError('this bracket is never closed; add ")"', opening.span)
        if not self.skip(")"):
            raise CellError(
                f'unexpected "{self.next.text}"; a "," or ")" is missing before it', self.next.span
            )


def _token(found: re.Match[str]) -> _Token:
    text, kind = found[0], found.lastgroup or ""
    text = "".join(text.split()) if kind == "number" else _SPELLINGS.get(text, text)
    return _Token("mark" if text in KEYWORDS else kind, text, found.span())
