// Decides what music is heard: the newest request, while the switch is on and the page is in view.
import { Recording } from "./recording";
import type { Score } from "./score";
import { Sequencer } from "./sequencer";

/** A piece plays on through the gap between two screens that both ask for it. */
const LINGER_MS = 800;

const requests: { piece: Score | string; intensity: number }[] = [];
let playing: Sequencer | Recording | null = null;
let enabled = true;

function settle(): void {
  // Browsers allow no audio before a click or a key.
  const audible = enabled && !document.hidden && navigator.userActivation?.hasBeenActive !== false;
  const wanted = audible ? requests.at(-1) : undefined;
  if (playing && playing.piece !== wanted?.piece) {
    playing.stop();
    playing = null;
  }
  if (!wanted) return;
  const { piece, intensity } = wanted;
  try {
    playing ??= typeof piece === "string" ? new Recording(piece) : new Sequencer(piece, intensity);
  } catch {
    // A machine with no audio plays on in silence.
    return;
  }
  if (playing instanceof Sequencer) playing.intensity = intensity;
  playing.wake();
}

export const jukebox = {
  enable(on: boolean): void {
    enabled = on;
    if (requests.length > 0) settle();
  },

  /** For a score, or the URL of a recording. Returns the function that withdraws the request. */
  request(piece: Score | string, intensity = 0): () => void {
    const request = { piece, intensity };
    requests.push(request);
    for (const type of ["click", "keyup", "visibilitychange"]) document.addEventListener(type, settle);
    settle();
    return () =>
      void setTimeout(() => {
        requests.splice(requests.indexOf(request), 1);
        settle();
      }, LINGER_MS);
  },
};
