// Giving orders from the keyboard. The target cursor is the browser's own focus.
import { useLayoutEffect, useRef } from "preact/hooks";
import { onControl, useKeys } from "../../../shell/keys";
import type { Catalog } from "../catalog";
import battle from "./battle.module.css";
import styles from "./card.module.css";
import dock from "./dock.module.css";
import type { Ordering } from "./ordering";
import { abilityAt, needsTarget } from "./orders";

const targets = () => [...document.querySelectorAll<HTMLElement>(`.${styles.ship}[data-target="true"]`)];

/** Steps along the fleet in focus, or else the one being aimed at. Shift takes in wrecks too. */
function moveFocus(by: number, wrecksToo: boolean): void {
  const focused = by === 0 ? null : document.activeElement?.closest(`.${battle.waters}`);
  const fleet = focused ? [...focused.querySelectorAll<HTMLElement>(`.${styles.ship}`)] : targets();
  const cards = fleet.filter(
    (card) => wrecksToo || card.dataset.alive === "true" || card === document.activeElement,
  );
  const at = cards.indexOf(document.activeElement as HTMLElement);
  cards.at(at < 0 ? Math.min(0, by) : (at + by) % cards.length)?.focus();
}

export function useOrderKeys(ordering: Ordering | null, catalog: Catalog): void {
  const byKeyboard = useRef(false);
  const question = ordering?.question;

  // Keeps Enter useful: the focus moves to a target when one is wanted, and to Fire when none is.
  useLayoutEffect(() => {
    if (!ordering || !byKeyboard.current) return;
    if (!question) document.querySelector<HTMLElement>(`.${dock.dock} .${dock.fire}`)?.focus();
    else if (!targets().some((card) => card === document.activeElement && card.dataset.alive === "true"))
      moveFocus(0, false);
  }, [ordering?.view, question?.armed]);

  useLayoutEffect(() => {
    const byPointer = () => {
      byKeyboard.current = false;
    };
    addEventListener("pointerdown", byPointer);
    return () => removeEventListener("pointerdown", byPointer);
  }, []);

  const cycle = (by: number) => {
    if (!question) return;
    const aimed = question.usable.filter((index) => needsTarget(abilityAt(question.ship, index, catalog)));
    const next = aimed.at((aimed.indexOf(question.armed ?? -1) + by) % aimed.length);
    if (next !== undefined) ordering?.pick(next);
  };

  useKeys((key, event) => {
    if (!ordering) return false;
    byKeyboard.current = true;
    if (key === "Enter" && (event.repeat || onControl(event))) return event.repeat;
    if (/^[1-9]$/.test(key)) {
      ordering.pick(Number(key) - 1);
      if (!targets().includes(document.activeElement as HTMLElement)) moveFocus(0, false);
      return true;
    }
    const actions: Record<string, () => void> = {
      "0": ordering.rest,
      r: ordering.rest,
      z: ordering.undo,
      Backspace: ordering.undo,
      a: ordering.auto,
      f: ordering.fire,
      Enter: question ? () => moveFocus(0, false) : ordering.fire,
      ArrowLeft: () => moveFocus(-1, event.shiftKey),
      ArrowRight: () => moveFocus(1, event.shiftKey),
      ArrowUp: () => cycle(-1),
      ArrowDown: () => cycle(1),
    };
    actions[key]?.();
    return key in actions;
  });
}
