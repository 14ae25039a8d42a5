"""A stock Socket.IO client, driven without `await`."""

import asyncio
import secrets
import threading

import httpx
import socketio

PATIENCE = 60


class Guest:
    def __init__(self, server, profile=None):
        self.profile = profile or secrets.token_hex(16)
        self.http = httpx.Client(
            base_url=server.origin, headers={"X-Fracas-Profile": self.profile}, timeout=PATIENCE
        )
        # A thread of its own, because Playwright may be running a loop in this one.
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self.updates = []
        self.socket.on("update", lambda update: self.updates.append(update))
        self.seq = 0
        auth = {"profile": self.profile}
        self.run(
            self.socket.connect(server.origin, auth=auth, transports=["websocket"], wait_timeout=PATIENCE)
        )

    def run(self, step):
        return asyncio.run_coroutine_threadsafe(step, self.loop).result()

    def call(self, event, data=None):
        return self.run(self.socket.call(event, data, timeout=PATIENCE))

    def ask(self, event, **data):
        reply = self.call(event, data)
        assert reply["ok"], reply
        if "update" in reply:
            self.updates.insert(0, reply["update"])
            self.seq = reply["seq"]
        return reply

    def refusal(self, event, **data):
        reply = self.call(event, data)
        assert not reply["ok"], reply
        return reply["error"]

    def send(self, seat, commands):
        self.seq += 1
        return self.ask("command", seat=seat, commands=commands, seq=self.seq)["number"]

    def until(self, holds):
        """The newest update, once it satisfies `holds`."""

        async def wait():
            while not holds(self.updates[-1]):
                await asyncio.sleep(0.005)
            return self.updates[-1]

        return self.run(asyncio.wait_for(wait(), PATIENCE))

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
