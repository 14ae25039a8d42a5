// Lays an update's events out in time, one after another. Times are ms.
import type { Cue } from "../../../combat/script";
import type { CueSheet } from "../../../stage/cues";
import { lengthOf, markersOf } from "../../../stage/roles";
import type { Timeline } from "../../../stage/staging";
import type { DungeonEvent } from "../wire";
import type { Beat } from "./moment";

/** A timeline's key, and who plays it on whom. */
export interface Action {
  ability: string;
  caster: number;
  target: number;
  missed?: boolean;
}

export interface Playbook {
  actionOf(event: DungeonEvent): Action | null;
  timeline(ability: string): Timeline;
}

/** As long as `tumble` in dice.css. */
const TUMBLE_MS = 620;
const TAIL_MS = 300;
const RESULT_MS = 110;

/** How long an event is left on screen before the next. */
function holdOf(event: DungeonEvent, next: DungeonEvent | undefined): number {
  switch (event.type) {
    case "area":
      return event.area === 1 ? 1700 : 650;
    case "reveal":
      if (next?.type === "reveal") return 110;
      return next ? 520 : 300;
    case "move":
      return 280;
    case "foe":
      return event.foe.phase > 1 ? 600 : 220;
    case "throw":
      return next?.type === "outcome" ? 350 : 0;
    case "shift":
      return next ? 250 : 0;
    case "outcome":
      return event.outcome ? 200 : 450;
    case "strike":
      return event.total > 0 ? 0 : 300;
    case "answer":
      return event.answer === "stunned" ? 350 : 0;
    case "death":
      return 450;
    case "level":
      return 350;
    case "end":
      return 900;
    case "cleared":
      return 120;
    case "use":
    case "reroll":
    case "roll":
    case "crit":
      return 0;
    default:
      return next ? RESULT_MS : 0;
  }
}

/** These take the scene away, so whatever is playing in it ends first. */
const CURTAINS = new Set(["cleared", "area", "foe", "throw", "end"]);
const LINGER_MS = 220;

export function script(events: DungeonEvent[], { actionOf, timeline }: Playbook): CueSheet<Cue<Beat>> {
  const cues: CueSheet<Cue<Beat>>["cues"] = [];
  let [at, busy] = [0, 0];
  const show = (event: Beat, told: number) => cues.push({ kind: "event", event, told, at });

  for (const [index, event] of events.entries()) {
    const action = actionOf(event);
    if (action || CURTAINS.has(event.type)) at = Math.max(at, busy);
    if (index > 0 && (event.type === "cleared" || event.type === "area")) at += LINGER_MS;
    if (action) {
      const { ability, caster, target, missed } = action;
      const roles = { casters: [caster], targets: [target] };
      cues.push({ kind: "skill", ability, ...roles, missed: missed ? [target] : [], at });
      busy = at + lengthOf(timeline(ability), roles);
      at += markersOf(timeline(ability), roles).get(target)?.at(-1) ?? 0;
    }
    if (event.type === "throw" || event.type === "reroll") {
      // The log keeps the roll to itself until the dice have landed.
      show(event, index);
      at += TUMBLE_MS;
      show({ type: "landed" }, index + 1);
    } else show(event, index + 1);
    at += holdOf(event, events[index + 1]);
  }

  const length = Math.max(at, busy);
  const tail = Math.max(0, length - TAIL_MS);
  const before = cues.findLast((cue) => cue.kind === "event" && cue.at <= tail);
  at = tail;
  show({ type: "tail" }, before?.kind === "event" ? before.told : 0);
  return { cues: cues.sort((a, b) => a.at - b.at), length };
}
