// The canvas over a whole screen, on which `Effects` paints.
import type { Ref } from "preact";
import styles from "./stage.module.css";

export function EffectsCanvas({ canvas }: { canvas: Ref<HTMLCanvasElement> }) {
  return <canvas class={styles.effects} aria-hidden="true" tabIndex={-1} ref={canvas} />;
}
