// The state of giving orders: what is armed, what is pointed at, and what the round would bring.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../../../net/draft";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import type { Previewed } from "../../../net/wire";
import { useDraft } from "../../../shell/turns";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import type { Catalog } from "../catalog";
import type { Forecast, ShipsView, ShipView } from "../wire";
import { abilityAt, needsTarget, type Question, questionOf, REST, targeting, using } from "./orders";

/** What the pointer or the focus is on: a ship, or an ability by its index. */
export type Pointed = ShipView | number | null;

export interface Ordering {
  /** The view with the draft's orders in it. */
  view: ShipsView;
  question: Question | null;
  forecast: Forecast | null;
  /** The ship that a click would now target. */
  aimedAt: number | null;
  canUndo: boolean;
  point(at: Pointed): void;
  pick(ability: number): void;
  target(ship: ShipView): void;
  rest(): void;
  undo(): void;
  auto(): void;
  fire(): void;
}

/** Null unless a person at this screen owes orders. */
export function useOrdering(room: Room, catalog: Catalog): Ordering | null {
  const { seat, view } = useStore(room.feed).shown;
  const { round } = view as ShipsView;
  const { draft, preview, steps, sent } = useDraft(room, round, true);
  const picked = useRef<{ on: Previewed; ability: number } | null>(null);
  const [, redraw] = useState({});
  const [pointed, point] = useState<Pointed>(null);
  const [peeked, setPeeked] = useState<{ on: Previewed; key: string; forecast: unknown } | null>(null);
  // The next person at this screen doesn't start with the last one's aim.
  useEffect(() => point(null), [seat]);

  const ask = (on: Previewed) =>
    questionOf(on, picked.current?.on === on ? picked.current.ability : null, catalog);
  const question = preview && ask(preview);
  const untargeted = (asked: Question, ability: number) =>
    asked.usable.includes(ability) && !needsTarget(abilityAt(asked.ship, ability, catalog));

  let trial: Step | null = null;
  if (typeof pointed === "number") trial = question && untargeted(question, pointed) ? using(pointed) : null;
  else if (pointed) trial = targeting(question, pointed);
  const key = JSON.stringify(trial);

  useEffect(() => {
    if (!draft || !preview || !trial) return;
    let wanted = true;
    // A failed peek only loses a preview. Giving the order would report the reason.
    draft.peek(trial).then(
      ({ outcomes }) => wanted && setPeeked({ on: preview, key, forecast: outcomes }),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [preview, key]);

  if (!draft || !preview || sent) return null;
  const answer = (step: (asked: Question, on: Previewed) => Step | null | Promise<Step>) =>
    void draft.add((on) => {
      const asked = ask(on);
      const answered = asked && step(asked, on);
      if (answered) speaker.play(JINGLES.tick);
      return answered;
    });

  return {
    view: preview.view as ShipsView,
    question,
    forecast: (peeked?.on === preview && peeked.key === key
      ? peeked.forecast
      : preview.outcomes) as Forecast | null,
    aimedAt: trial && typeof pointed === "object" ? (pointed?.ship ?? null) : null,
    canUndo: steps.length > 0,
    point,
    pick: (ability) =>
      answer((asked, on) => {
        if (untargeted(asked, ability)) return using(ability);
        if (asked.usable.includes(ability)) picked.current = { on, ability };
        redraw({});
        return null;
      }),
    target: (ship) => answer((asked) => targeting(asked, ship)),
    rest: () => answer((asked) => (asked.targetsLeft > 0 ? null : REST)),
    auto: () => answer(() => draft.suggestion()),
    undo: () => void draft.undo(),
    fire: () => void draft.commit(),
  };
}
