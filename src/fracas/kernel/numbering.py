"""Names for small numbers, where a rule is too hot for an `Enum`."""


class Numbering(list[str]):
    """Numbers names in the order that they are added: `ROLL: Final = VERBS.add("roll")`.

    The build turns each such constant into a literal, so compiled code pays nothing for it.
    """

    def add(self, name: str) -> int:
        self.append(name)
        return len(self) - 1
