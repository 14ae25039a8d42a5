"""Compiles cells so that each part of them tells the scene's notebook what it came to."""

from fracas.combat.effects import Critical
from fracas.combat.explaining.notes import Notebook
from fracas.combat.formulas import Constant
from fracas.combat.language.building import Builder
from fracas.combat.language.terms import Call, Literal, Term
from fracas.combat.nodes import Effect, Number
from fracas.combat.scene import Context


class TracingBuilder(Builder):
    def build(self, term: Term | None) -> object:
        node = super().build(term)
        if term is None or isinstance(node, Constant | Critical) or _is_negative_number(term):
            return node
        if isinstance(node, Number):
            return TracedNumber(term, node)
        return TracedEffect(term, node) if isinstance(node, Effect) else node


def _is_negative_number(term: Term) -> bool:
    return isinstance(term, Call) and term.verb.name == "negative" and isinstance(term.args[0], Literal)


class TracedNumber(Number):
    def __init__(self, term: Term, inner: Number) -> None:
        self.term = term
        self.inner = inner

    def value(self, context: Context) -> int:
        notebook = context.scene.trace
        if not isinstance(notebook, Notebook):
            return self.inner.value(context)
        notebook.open(self.term)
        value = self.inner.value(context)
        notebook.close_number(value)
        return value


class TracedEffect(Effect):
    def __init__(self, term: Term, inner: Effect) -> None:
        self.term = term
        self.inner = inner

    def run(self, context: Context) -> None:
        notebook = context.scene.trace
        if not isinstance(notebook, Notebook):
            self.inner.run(context)
            return
        notebook.open(self.term)
        self.inner.run(context)
        notebook.close_effect()
