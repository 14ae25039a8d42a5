"""A room while anyone is in it: comings and goings, the host's arrangements, and chat."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace

from fracas.kernel.errors import FracasError, IllegalCommand, printable
from fracas.server.errors import BadRequest, NotYourSeat, RoomFull
from fracas.server.rooms.audience import Audience, Post, Visitor
from fracas.server.rooms.driver import Driver
from fracas.server.rooms.health import Health
from fracas.server.rooms.live import Live
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.room import Room, new_token
from fracas.server.rooms.room_state import room_state
from fracas.server.rooms.turns import Turns
from fracas.server.storage.room_record import Member, RoomRecord
from fracas.server.wire import messages, requests

MOST_CONNECTIONS = 64
CHAT_KEPT = 50

# A spectator holds no seat, so nothing about one is stored.
_SPECTATOR = "watch-"


class OpenRoom:
    def __init__(self, room: Room, lobby: Lobby, post: Post, health: Health | None = None) -> None:
        self.room = room
        self.audience = Audience(room, post)
        parts = self.audience, self._post_state, lobby.bots
        self.driver: Driver = Live(*parts, health or Health()) if room.span else Turns(*parts)
        self._lobby = lobby
        self._chat: deque[messages.ChatLine] = deque(maxlen=CHAT_KEPT)
        self._revision = 0
        self._alarm: asyncio.TimerHandle | None = None

    def enter(self, sid: str, request: requests.JoinRequest, profile: str) -> messages.Joined:
        """A known member returns; a newcomer takes an open seat, or watches."""
        record, name = self.room.record, printable(request.name)
        member, free = record.member(request.token), None if request.watch else record.open_seat()
        if member is None and request.token is not None and not request.token.startswith(_SPECTATOR):
            raise NotYourSeat("that token is not for this room; join without one to sit or watch")
        newcomer = request.token is None and free is not None
        returning = member is not None and member.token not in self.audience.present
        if len(self.audience.visitors) >= MOST_CONNECTIONS and not (newcomer or returning):
            raise RoomFull(f"this room already has {MOST_CONNECTIONS} people in it; try again later")
        self.driver.settle()
        if newcomer:
            member = Member(new_token(), profile, name=name)
            self._change(self.room.record.seated(member, free), but=sid)
        elif member is not None and name and name != member.name:
            member = replace(member, name=name)
            self._change(self.room.record.with_member(member), but=sid)
        token = member.token if member else request.token or _SPECTATOR + new_token()
        self.audience.visitors[sid] = Visitor(token, member.name if member else name)
        self._review(but=sid)
        return self._joined(token)

    def leave(self, sid: str) -> None:
        """Going on purpose gives up a match with other people, unless another of one's tabs stays."""
        room, visitors = self.room, self.audience.visitors
        token = visitors[sid].token
        stays = any(other != sid and each.token == token for other, each in visitors.items())
        if (
            room.record.started
            and len(room.record.players) > 1
            and not (stays or room.failed or room.deleted)
        ):
            for seat in room.record.seats_of(token):
                if room.match.result is None and seat not in room.match.resigned:
                    self.driver.resign(seat)

    def exit(self, sid: str, for_good: bool) -> None:
        self.driver.settle()
        token = self.audience.visitors.pop(sid).token
        if for_good:
            self.audience.gone.add(token)
        self._review()

    def configure(self, token: str, request: requests.ConfigureRequest, owner: bool) -> None:
        self.room.check_host(token)
        self._check_unstarted()
        self._lobby.configure(self.room, request, owner)
        self.audience.show()
        self._review()

    def sit(self, visitor: Visitor, profile: str, seat: int | None) -> None:
        self._check_unstarted()
        record = self.room.record
        if seat is not None and not (0 <= seat < len(record.seats) and record.seats[seat].is_open):
            raise NotYourSeat(f"seat {seat} is not open")
        member = record.member(visitor.token) or Member(visitor.token, profile, name=visitor.name)
        self._change(record.seated(member, seat))
        self._review()

    def ready(self, token: str, ready: bool) -> None:
        self._check_unstarted()
        self._change(self.room.record.with_member(replace(self.player(token), ready=ready)))
        self._review()

    def start(self, token: str) -> None:
        self.room.check_host(token)
        record = self.room.record
        if record.started:
            return
        if record.ready_check and record.open_seat() is not None:
            raise IllegalCommand("a seat is still open; wait for someone, or give it to a bot")
        guests = [each for each in record.members if each.token in record.players and not each.host]
        if record.ready_check and not all(each.ready for each in guests):
            raise IllegalCommand("not everyone is ready yet")
        self._change(replace(record, started=True))
        self._review()

    def pause(self, token: str, paused: bool) -> None:
        if self.room.record.players:
            self.player(token)
        else:
            self.room.check_host(token)
        self.driver.settle()
        self.driver.pause(paused)
        self._review()

    def chat(self, visitor: Visitor, text: str) -> None:
        if not (text := printable(text).strip()):
            raise BadRequest("text: there is nothing to say")
        record, number = self.room.record, self._chat[-1].number + 1 if self._chat else 0
        seat = next(iter(record.seats_of(visitor.token)), None)
        self._chat.append(messages.ChatLine(record.code, number, visitor.name, seat, text))
        self.audience.tell("chat", self._chat[-1])

    def rematch(self, token: str, owner: bool) -> Room:
        """The next room, which the first player to ask opens and hosts."""
        record = self.room.record
        if self.room.match.result is None:
            raise IllegalCommand("the match is not over")
        if sequel := self._lobby.sequel(self.room):
            return sequel
        if record.member(token) is None:
            raise NotYourSeat("only a player can ask for a rematch; wait for one to")
        sequel = self._lobby.rematch(self.room, token, self.audience.gone, owner)
        self._change(replace(record, next=sequel.record.code))
        self._review()
        return sequel

    def player(self, token: str) -> Member:
        member = self.room.record.member(token)
        if member is None or token not in self.room.record.players:
            raise NotYourSeat("only someone with a seat can do that")
        return member

    def _check_unstarted(self) -> None:
        if self.room.record.started:
            raise IllegalCommand("the match has started")

    def _change(self, record: RoomRecord, but: str = "") -> None:
        self.room.change(record)
        self.audience.show(but=but)

    def _review(self, but: str = "") -> None:
        """Acts on who has gone, then tells everyone how the room stands."""
        audience = self.audience
        audience.take_roll()
        if audience.gone and not self.room.deleted and self.room.match.result is None:
            # If this can't be stored, the next review tries again.
            with suppress(FracasError):
                self._let_go()
        self.driver.review()
        self._post_state(but)
        if self._alarm is not None:
            self._alarm.cancel()
        if audience.lapses and audience.visitors:
            wait = min(audience.lapses.values()) - time.monotonic()
            self._alarm = asyncio.get_running_loop().call_later(wait, self._on_alarm)

    def _on_alarm(self) -> None:
        self.driver.settle()
        self._review()

    def _let_go(self) -> None:
        record, gone, present = self.room.record, self.audience.gone, self.audience.present
        staying = [each.token for each in record.members if each.token not in gone]
        if not record.started and not staying:
            self._lobby.remove(self.room)
            return
        if record.host.token in gone and staying:
            record = record.hosted_by(min(staying, key=lambda token: token not in present))
        record = record.helped(self.audience.stood_in_for())
        for token in () if record.started else gone:
            record = record.without(token)
        if record != self.room.record:
            self._change(record)

    def _post_state(self, but: str = "") -> None:
        # From the clock, so that it goes on rising after a restart.
        self._revision = max(self._revision + 1, time.time_ns() // 1000)
        for sid, visitor in self.audience.visitors.items():
            if sid != but:
                self.audience.post("room", room_state(self.driver, visitor.token, self._revision), [sid])

    def _joined(self, token: str) -> messages.Joined:
        room, state = self.room, room_state(self.driver, token, self._revision)
        return messages.Joined(
            room=state.room,
            token=token,
            game=state.game,
            pack=state.pack,
            pack_name=state.pack_name,
            options=state.options,
            mine=state.mine,
            host=state.host,
            paced=room.record.paced,
            career=room.record.career,
            seq=room.seqs.get(token, 0),
            update=room.update(room.viewpoint(token)),
            tick_rate=room.match.game.tick_rate,
            state=state,
            chat=list(self._chat),
        )
