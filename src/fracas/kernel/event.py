"""What a match reports: typed records of what happened and why."""

import sys
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any, ClassVar, dataclass_transform

from fracas.kernel.records import Json, plain_fields


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Event:
    """`class Moved(Event, type="move")` declares a frozen dataclass whose JSON has that `type`."""

    type: ClassVar[str]

    def __init_subclass__(cls, type: str = "") -> None:
        if type:
            cls.type = type
            dataclass(frozen=True)(cls)

    def to_json(self) -> Json:
        return {"type": self.type, **plain_fields(self)}


def events_of(module: str) -> Any:
    """The union of the events that a module has declared so far."""
    declared = (each for each in vars(sys.modules[module]).values() if isinstance(each, type))
    return reduce(or_, (each for each in declared if issubclass(each, Event) and each.__module__ == module))
