"""A stock Socket.IO client, driven without `await`."""

import asyncio
import json
import secrets
import threading
import time
from copy import deepcopy
from operator import itemgetter

import httpx
import socketio

from fracas.kernel.changes import ViewChange, changed

PATIENCE = 60


class Guest:
    def __init__(self, server, profile=None, owner=""):
        self.profile = profile or secrets.token_hex(16)
        headers = {"X-Fracas-Profile": self.profile, "X-Fracas-Owner": owner}
        self.http = httpx.Client(base_url=server.origin, headers=headers, timeout=PATIENCE)
        # A thread of its own, because Playwright may be running a loop in this one.
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self.updates = []
        # Every event from the server, as (name, data).
        self.heard = []
        self.socket.on("*", self._hear)
        self.seq = 0
        auth = {"profile": self.profile, "owner": owner}
        self.run(
            self.socket.connect(server.origin, auth=auth, transports=["websocket"], wait_timeout=PATIENCE)
        )

    def _hear(self, event, data):
        self.heard.append((event, data))
        if event == "update":
            self.updates.append(data)

    def run(self, step):
        return asyncio.run_coroutine_threadsafe(step, self.loop).result()

    def call(self, event, data=None):
        reply = self.run(self.socket.call(event, data, timeout=PATIENCE))
        self.heard.append(("reply", reply))
        return reply

    def ask(self, event, **data):
        reply = self.call(event, data)
        assert reply["ok"], reply
        if "update" in reply:
            self.updates[:] = [reply["update"], *(u for u in self.updates if _follows(u, reply["update"]))]
            self.heard.append(("room", reply["state"]))
            self.seq = reply["seq"]
        return reply

    def refusal(self, event, **data):
        reply = self.call(event, data)
        assert not reply["ok"], reply
        return reply["error"]

    def send(self, seat, commands):
        self.seq += 1
        return self.ask("command", seat=seat, commands=commands, seq=self.seq)["number"]

    def wait(self, find):
        """What `find` gives, once that is anything."""
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005)
        return found

    def until(self, holds):
        """The newest update, with any pulses folded in, once it satisfies `holds`."""
        return self.wait(lambda: holds(latest := self.latest()) and latest)

    def latest(self):
        updates = self.updates.copy()
        whole = max(at for at, update in enumerate(updates) if "view" in update)
        if whole == len(updates) - 1:
            return updates[-1]
        view = deepcopy(updates[whole]["view"])
        for pulse in updates[whole + 1 :]:
            view = changed(view, [ViewChange(**change) for change in pulse["changes"]])
        return updates[whole] | updates[-1] | {"view": view}

    def events(self, name):
        return [data for event, data in self.heard if event == name]

    def state(self, holds=lambda state: True):
        """The room's newest state, once it satisfies `holds`."""
        return self.wait(
            lambda: holds(state := max(self.events("room"), key=itemgetter("revision"))) and state
        )

    def everything(self):
        """All that it has been sent, as text."""
        return json.dumps(self.heard, ensure_ascii=False)

    def drop(self):
        self.run(self.socket.disconnect())

    def play_turn(self, seat):
        number = self.send(seat, self.ask("suggest", seat=seat)["commands"])
        return self.until(
            lambda update: update["number"] >= number and (update["result"] or update["choices"])
        )

    def play_out(self):
        update = self.until(lambda update: update["result"] or update["choices"])
        while not update["result"]:
            update = self.play_turn(update["seat"])
        return update

    def close(self):
        self.http.close()
        self.run(self.socket.disconnect())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()


def _follows(update, first):
    return update["room"] == first["room"] and update["number"] > first["number"]
