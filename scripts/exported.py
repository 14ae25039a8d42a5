"""Serves an exported game as a plain file server does, and lets a script speak to its engine."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# For `add_init_script`. It shares the page's socket, so the page shows what is asked here.
DRIVER = """
{
const awaited = new Map();
let worker, asked = 1e9;
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        worker = this;
        this.addEventListener("message", ({ data }) => {
            if (data.kind === "response") awaited.get(data.id)?.(new TextDecoder().decode(data.body));
            const [, id, json] = /^.(\\d*)(.*)/s.exec(data.text ?? "") ?? [];
            if (id) awaited.get(Number(id))?.(JSON.parse(json)[0]);
            else if (json?.startsWith('["update"')) engine.update = JSON.parse(json)[1];
        });
    }
};
const answer = (message) => new Promise((resolve) => {
    awaited.set(++asked, resolve);
    worker.postMessage({ ...message, id: asked });
});
window.engine = {
    get: (address) => answer({ kind: "request", method: "GET", address, body: new Uint8Array() }),
    async ask(event, data = {}) {
        const reply = await answer({ kind: "emit", event, data: JSON.stringify(data) });
        if (!reply.ok) throw new Error(`${event}: ${reply.error.message}`);
        engine.update = reply.update ?? engine.update;
        return reply;
    },
    // Plays the person's seats as `smart` would, and gives the ms that each answer took.
    async playOut(most = Infinity) {
        const times = { suggest: [], command: [] };
        const timed = async (event, data) => {
            const began = performance.now(), reply = await engine.ask(event, data);
            times[event].push(performance.now() - began);
            return reply;
        };
        while (!engine.update.result && times.command.length < most) {
            const { seat, choices } = engine.update;
            if (!choices.length) await new Promise((resolve) => setTimeout(resolve, 5));
            else {
                const { commands } = await timed("suggest", { seat });
                await timed("command", { seat, commands, seq: asked });
            }
        }
        return times;
    },
};
}
"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Gives the origin."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
