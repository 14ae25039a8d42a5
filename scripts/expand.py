"""Rewrites modules, in a copy of the source, into the form that mypyc compiles well.

    python scripts/expand.py MODULE...

mypyc erases annotations and docstrings, compiles a decorated class as slow Python, and treats only literals
as constants. So this imports each module as plain Python, and writes down what its declarations came to:

- A declared class loses its decorator and gains its derived methods. A call to `redeclare` keeps the
  declaration readable at run time.
- `NAME: Final = ...` becomes a literal if it is a whole number.

Every line keeps its number, so that a traceback through compiled code is true of the source.
"""

import ast
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from fracas.kernel.declarations import Declaration, declaration_of

NATIVE_DECORATORS = ("final", "mypyc_attr")
# A field with a default is known to be set, which spares a check each time that it is read.
PLACEHOLDERS = {"i64": "0", "bool": "False"}


def expanded(module: ModuleType, source: str) -> str:
    lines = [*source.splitlines(), "", ""]
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and (declaration := declaration_of(getattr(module, node.name))):
            expand_class(node, declaration, lines)
        elif isinstance(node, ast.AnnAssign) and isinstance(node.value, ast.Call | ast.BinOp):
            name = ast.unparse(node.target)
            if ast.unparse(node.annotation) == "Final" and type(getattr(module, name)) is int:
                replace(node, f"{name}: Final = {getattr(module, name)}; {ast.unparse(node.value)}", lines)
    return "\n".join(lines)


def expand_class(node: ast.ClassDef, declaration: Declaration, lines: list[str]) -> None:
    decorator, *others = node.decorator_list
    assert all(ast.unparse(each).startswith(NATIVE_DECORATORS) for each in others), node.name
    call = f"redeclare(globals(), {outline(node)!r})"
    replace(decorator, f"from fracas.kernel.declarations import redeclare; {call}", lines)
    for field in node.body:
        if isinstance(field, ast.AnnAssign) and ast.unparse(field.target) in declaration.values():
            kind = ast.unparse(field.annotation)
            default = "None" if kind.endswith("| None") else PLACEHOLDERS.get(kind)
            replace(
                field, f"    {ast.unparse(field.target)}: {kind}{f' = {default}' if default else ''}", lines
            )
    # The methods take the two blank lines after the class.
    assert node.end_lineno is not None
    for at, method in enumerate(declaration.methods, node.end_lineno):
        assert not lines[at], node.name
        lines[at] = f"    {method}"


def outline(node: ast.ClassDef) -> str:
    """The class's decorator, docstring, fields and constructor's signature."""
    body = [ast.unparse(each) for each in node.body if isinstance(each, ast.Expr | ast.AnnAssign)]
    constructors = (
        each for each in node.body if isinstance(each, ast.FunctionDef) and each.name == "__init__"
    )
    body += [f"def __init__({ast.unparse(each.args)}): ..." for each in constructors]
    return "\n    ".join([f"@{ast.unparse(node.decorator_list[0])}\nclass {node.name}:", *body])


def replace(node: ast.stmt | ast.expr, line: str, lines: list[str]) -> None:
    assert node.end_lineno is not None
    lines[node.lineno - 1 : node.end_lineno] = [line] + [""] * (node.end_lineno - node.lineno)


def main(names: list[str]) -> None:
    modules = {Path(str(module.__file__)): module for module in map(import_module, names)}
    for path, module in modules.items():
        assert path.is_relative_to(Path.cwd()), f"{path} is not in the copy that is being built"
        path.write_text(expanded(module, path.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
