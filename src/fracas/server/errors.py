"""Refusals that only a server makes."""

from fracas.kernel.errors import FracasError


class BadRequest(FracasError):
    code = "bad_request"


class NoRoom(FracasError):
    code = "no_room"


class UnknownCode(FracasError):
    code = "unknown_code"


class NotYourSeat(FracasError):
    code = "not_your_seat"


class RoomFull(FracasError):
    code = "room_full"


class ServerFull(FracasError):
    code = "server_full"


class TooFast(FracasError):
    code = "too_fast"


class TooLarge(FracasError):
    code = "too_large"


class NotOwner(FracasError):
    code = "not_owner"


class StorageError(FracasError):
    """Nothing was stored, and so nothing was changed."""

    code = "storage"


class DamagedSave(FracasError):
    """A stored match is not as the server wrote it. It stays as it is until its player chooses."""

    code = "damaged_save"


class RoomFailed(FracasError):
    """A game's own code raised. The room stays as it was last stored, and other rooms go on."""

    code = "room_failed"


class BotFailed(RoomFailed):
    """Its message holds no secret, so the room is told it."""


class CannotServe(FracasError):
    code = "cannot_serve"


class Elsewhere(StorageError):
    """Another process is running the room. A client hears of it only if it can't be taken there."""

    def __init__(self, process: str, room: str) -> None:
        super().__init__("this room is moving to another server process; try again")
        self.process, self.room = process, room
