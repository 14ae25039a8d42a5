"""What a match reports: typed records of what happened and why."""

from dataclasses import dataclass
from typing import ClassVar

from fracas.kernel.records import Json, plain_fields


@dataclass(frozen=True)
class Event:
    """Subclasses are frozen dataclasses, each with its own `type`."""

    type: ClassVar[str]

    def to_json(self) -> Json:
        return {"type": self.type, **plain_fields(self)}
