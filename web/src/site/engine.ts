// The worker that runs the engine on Pyodide. `fracas/server/in_browser.py` is its other half.
import type { PyodideAPI } from "pyodide";
import type { PyDict, PyProxy } from "pyodide/ffi";
import type { FromEngine, Runtime, ToEngine } from "./messages";

const FOLDER = "/home/pyodide";

const tell = (message: FromEngine) => postMessage(message);
let python: PyodideAPI;
let engine: PyProxy;
let onKept: (kept: boolean) => void;

async function loadPython({ loader, glue, python: program, library, lock }: Runtime): Promise<PyodideAPI> {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(loader),
    import(glue),
  ]);
  // Pyodide can only fetch its program, which a plain server would send uncompressed, and perhaps mislabelled.
  const plainFetch = fetch;
  const unzipped = program.stream().pipeThrough(new DecompressionStream("gzip"));
  globalThis.fetch = async (address, options) =>
    String(address).endsWith(".wasm")
      ? new Response(unzipped, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(address, options);
  return loadPyodide({
    createPyodideModule,
    indexURL: new URL(".", loader).href,
    lockFileContents: await lock.text(),
    stdLibURL: URL.createObjectURL(library),
  });
}

function keep(changed: PyDict, count: number): Promise<boolean> {
  const pieces = [...changed].map((at): [number, Uint8Array] => [at, bytesOf(changed.get(at))]);
  tell({ kind: "keep", pieces, count });
  return new Promise((resolve) => {
    onKept = resolve;
  });
}

function bytesOf(bytes: PyProxy): Uint8Array<ArrayBuffer> {
  const copy = bytes.toJs();
  bytes.destroy();
  return copy;
}

async function start(runtime: Runtime, saves: Uint8Array): Promise<void> {
  python = await loadPython(runtime);
  tell({ kind: "progress", share: 0.5 });
  python.unpackArchive(await runtime.game.arrayBuffer(), "zip", { extractDir: FOLDER });
  const { Engine } = python.pyimport("fracas.server.in_browser");
  tell({ kind: "progress", share: 0.9 });
  engine = Engine(`${FOLDER}/game.json`, python.toPy(saves), keep, (text: string) =>
    tell({ kind: "packet", text }),
  );
  tell({ kind: "ready", savesRead: engine.saves_read });
}

async function respond({ id, method, address, body }: ToEngine & { kind: "request" }): Promise<void> {
  const view = python.toPy(body);
  const reply = await engine.request(method, address, view);
  tell({ kind: "response", id, status: reply.status, type: reply.media_type, body: bytesOf(reply.body) });
  reply.destroy();
  view.destroy();
}

addEventListener("message", ({ data: message }: MessageEvent<ToEngine>) => {
  if (message.kind === "start")
    start(message.runtime, message.saves).catch((error) => tell({ kind: "failed", reason: String(error) }));
  else if (message.kind === "emit") engine.emit(message.id, message.event, message.data);
  else if (message.kind === "request") void respond(message);
  else onKept(message.kept);
});
