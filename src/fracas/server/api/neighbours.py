"""What the routes tell of the whole server, however many processes it has."""

from collections.abc import Callable

from fracas.server.rooms.open_rooms import OpenRooms
from fracas.server.wire.responses import HealthReport, PublicRoom


class Neighbours:
    """A lone process has none."""

    def __init__(self, open_rooms: OpenRooms, health: Callable[[], HealthReport]) -> None:
        self.open_rooms = open_rooms
        self.health = health

    def public_rooms(self) -> list[PublicRoom]:
        return self.open_rooms.public_rooms()

    def reports(self) -> dict[str, HealthReport]:
        """By process."""
        return {"only": self.health()}
