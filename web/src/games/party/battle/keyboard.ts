// Taking a turn from the keyboard. The target cursor is the browser's own focus.
import { useLayoutEffect, useRef } from "preact/hooks";
import card from "../../../combat/card.module.css";
import { onControl, useKeys } from "../../../shell/keys";
import { followArrow } from "../arrows";
import styles from "../formation.module.css";
import type { Turn } from "./turn";

const MARKED = `.${card.unit}[data-target="true"]`;

function focusMark(): void {
  if (!document.activeElement?.matches(MARKED)) document.querySelector<HTMLElement>(MARKED)?.focus();
}

export function useTurnKeys(turn: Turn | null, toggleAuto: () => void): void {
  const byKeyboard = useRef(false);

  // Keeps Enter useful: the focus follows the skill to whoever it can be used on.
  useLayoutEffect(() => {
    if (turn && byKeyboard.current) focusMark();
  }, [turn?.view, turn?.armed]);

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
      return followArrow(key, event.shiftKey ? `.${styles.slot} .${card.unit}` : MARKED);
    else if (event.repeat || onControl(event)) return event.repeat;
    else if (turn.aim) turn.use();
    else focusMark();
    return true;
  });
}
