// Taking a turn of one command from the keyboard. The target cursor is the browser's own focus.
import { useLayoutEffect, useRef } from "preact/hooks";
import { onControl, useKeys } from "../shell/keys";
import type { Aiming } from "./aiming";
import { followArrow } from "./arrows";
import card from "./card.module.css";

const MARKED = `.${card.unit}[data-target="true"]`;

function focusMark(): void {
  if (!document.activeElement?.matches(MARKED)) document.querySelector<HTMLElement>(MARKED)?.focus();
}

/** The focus may be left on a card that was a target of the last move. */
const isOnIdleCard = () => !!document.activeElement?.matches(`.${card.unit}[data-target="false"]`);

export function useAimingKeys(turn: Aiming | null, toggleAuto: () => void): void {
  const byKeyboard = useRef(false);

  // Keeps Enter useful: the focus follows the skill to whoever it can be used on.
  useLayoutEffect(() => {
    if (turn && byKeyboard.current) focusMark();
  }, [turn?.aims, turn?.armed]);

  useLayoutEffect(() => {
    const byPointer = () => {
      byKeyboard.current = false;
    };
    addEventListener("pointerdown", byPointer);
    return () => removeEventListener("pointerdown", byPointer);
  }, []);

  useKeys((key, event) => {
    byKeyboard.current = true;
    if (key === "a") toggleAuto();
    else if (!turn) return false;
    else if (/^[1-9]$/.test(key)) {
      if (turn.armed === Number(key) - 1) focusMark();
      else turn.arm(Number(key) - 1);
    } else if (key !== "Enter")
      return followArrow(key, event.shiftKey ? `[data-slot] .${card.unit}` : MARKED);
    else if (event.repeat || (onControl(event) && !isOnIdleCard())) return event.repeat;
    else if (turn.aim) turn.use();
    else focusMark();
    return true;
  });
}
