"""Works out a workbook formula that is plain arithmetic, for a file whose writer saved no results."""

import ast
import operator
import re
from collections.abc import Callable
from math import isfinite

_PLAIN = re.compile(r"[A-Z0-9.+*/() -]{1,200}")
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def calculate(formula: str, number_at: Callable[[str], float]) -> float | None:
    """None if it has more than numbers, cells, `+ - * /` and brackets, or `number_at` raises `ValueError`."""

    def value(node: ast.expr) -> float:
        match node:
            case ast.Constant(int(number) | float(number)):
                return float(number)
            case ast.Name(address):
                return number_at(address)
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](value(left), value(right))
        raise ValueError("not arithmetic")

    text = formula.replace("$", "").strip().upper()
    if not _PLAIN.fullmatch(text):
        return None
    try:
        result = value(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError):
        return None
    # Adding 0 turns -0 into 0.
    return result + 0 if isfinite(result) else None
