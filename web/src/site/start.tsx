// Starts an exported game: fetches its engine behind a progress bar, and puts that in the server's place.
import { render } from "preact";
import { backend } from "../net/link";
import { Refusal } from "../net/refusal";
import type { Download, Site } from "../net/wire";
import { ProblemText } from "../shell/Notices";
import { language } from "../shell/translate";
import { LocalEngine } from "./local";
import { SavesNotice } from "./SavesNotice";
import { Saves } from "./saves";

/** The share of the bar that is for downloading. Starting Python takes the rest. */
const DOWNLOADING = 0.7;

async function fetched({ path }: Download, onBytes: (count: number) => void): Promise<Blob> {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok || !response.body) throw new Refusal("not_loaded", path);
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

async function loadEngine(site: Site, saves: Saves, show: (share: number) => void): Promise<LocalEngine> {
  const file = (kind: string) => site.downloads[kind] as Download;
  const address = (kind: string) => new URL(file(kind).path, location.href).href;
  const total = Object.values(site.downloads).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const get = (kind: string) =>
    fetched(file(kind), (count) => {
      done += count;
      show((DOWNLOADING * done) / total);
    });
  // The largest script is fetched here too, so that the bar counts it. The worker finds it in the cache.
  const [python, library, lock, game] = await Promise.all([
    get("python"),
    get("library"),
    get("lock"),
    get("game"),
    get("glue"),
  ]);
  const engine = new LocalEngine(site, saves, address("engine"));
  const runtime = { loader: address("loader"), glue: address("glue"), python, library, lock, game };
  await engine.start(runtime, await saves.read(), (share) => show(DOWNLOADING + (1 - DOWNLOADING) * share));
  return engine;
}

/** If the engine can't be started, it says why on the page, and never resolves. */
export async function startSite(site: Site): Promise<void> {
  const splash = document.getElementById("splash") as HTMLElement;
  const bar = splash.querySelector("progress") as HTMLProgressElement;
  const heading = splash.querySelector("h1") as HTMLElement;
  heading.textContent = site.title[language.value] ?? heading.textContent;
  const saves = new Saves(site.key);
  try {
    backend.local = await loadEngine(site, saves, (share) => bar.setAttribute("value", String(share)));
  } catch (error) {
    bar.remove();
    const problem = new Refusal("not_loaded", (error as Error).message);
    render(<ProblemText error={problem} />, splash.appendChild(document.createElement("section")));
    return new Promise(() => {});
  }
  splash.remove();
  render(<SavesNotice saves={saves} />, document.body.appendChild(document.createElement("div")));
  // A tab that is returned to takes up what was played in another.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden && !saves.trouble.value && (await saves.isOvertaken())) location.reload();
  });
  // A browser may refuse it, and the game then needs the network to start.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
