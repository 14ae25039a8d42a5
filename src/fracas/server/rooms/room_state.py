"""How a room stands, as its people and the lobby are told. Tokens have no part in it."""

from fracas.server.errors import NoRoom
from fracas.server.rooms.audience import Audience
from fracas.server.rooms.driver import Driver
from fracas.server.rooms.room import seat_infos
from fracas.server.wire import messages, responses

_CLOSED = messages.Problem(NoRoom.code, "this room has closed")


def room_state(driver: Driver, token: str, revision: int) -> messages.RoomState:
    room = driver.room
    record, match = room.record, room.match
    return messages.RoomState(
        room=record.code,
        revision=revision,
        game=match.game.name,
        pack=room.pack,
        pack_name=match.pack.name,
        options=dict(match.options),
        places=[_place(driver, at) for at in range(len(record.seats))],
        watchers=driver.audience.watchers(),
        mine=record.seats_of(token),
        host=record.host.token == token,
        shared=record.shared,
        public=record.public,
        turn_seconds=record.turn_seconds,
        grace_seconds=record.grace_seconds,
        started=record.started,
        over=match.result is not None,
        pausable=room.span is not None and (record.players or {record.host.token}) == {token},
        paused=driver.paused,
        starts_in=driver.starts_in(),
        next=record.next,
        failure=_CLOSED if room.deleted else driver.problem if room.failed else None,
        unsaved=room.unsaved,
    )


def _place(driver: Driver, at: int) -> messages.Place:
    record, audience = driver.room.record, driver.audience
    seat = record.seats[at]
    member = record.member(seat.token)
    return messages.Place(
        name=seat.name,
        bot=seat.bot,
        open=seat.is_open,
        side=driver.room.match.sides[at],
        host=member is not None and member.host,
        ready=member.ready or member.host if member else not seat.is_open,
        away=member is not None and member.token not in audience.present,
        stand_in=seat.token in audience.stood_in_for(),
        resigned=seat.resigned,
        helped=seat.helped,
        due_in=driver.due_in(at),
    )


def public_room(audience: Audience) -> responses.PublicRoom:
    record, match = audience.room.record, audience.room.match
    return responses.PublicRoom(
        room=record.code,
        game=match.game.name,
        pack_name=match.pack.name,
        options=dict(match.options),
        host=record.host.name,
        seats=seat_infos(record),
        watchers=len(audience.watchers()),
        started=record.started,
    )
