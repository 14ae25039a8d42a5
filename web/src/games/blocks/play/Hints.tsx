import { useEffect } from "preact/hooks";
import { Hint } from "../../../combat/Hint";
import { useStore } from "../../../net/store";
import { markTaught } from "../../../shell/settings";
import type { Show } from "../field/show";
import { GAME } from "../modes";
import { t } from "../text";
import { bindings } from "./controls";
import styles from "./play.module.css";

const PIECES_EACH = 4;

export function Hints({ show, rate, touch }: { show: Show; rate: number; touch: boolean }) {
  const { boards, preset } = useStore(show.view);
  const hints = [
    touch ? "hint.touch" : "hint.keys",
    touch ? "hint.touchHold" : "hint.hold",
    boards.length > 1 ? "hint.attack" : "hint.combo",
  ] as const;
  const hint = hints[Math.floor((boards[show.own ?? 0]?.pieces ?? 0) / PIECES_EACH)];
  useEffect(() => {
    if (!hint) markTaught(GAME);
  }, [hint]);
  if (!hint) return null;
  // Each key is marked off, so that every other part of the sentence is one.
  const keys = Object.fromEntries(bindings.actions.map((action) => [action, `|${bindings.keyFor(action)}|`]));
  const parts = t(hint, { ...keys, seconds: show.catalog.preset(preset).combo_ticks / rate }).split("|");
  return (
    <Hint key={hint} game={GAME} class={styles.hint}>
      <p>{parts.map((part, at) => (at % 2 ? <kbd key={at}>{part}</kbd> : part))}</p>
    </Hint>
  );
}
