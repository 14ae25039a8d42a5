// The left thumb's stick, which comes to wherever the thumb goes down.
import { useState } from "preact/hooks";
import type { Point } from "../../../stage/geometry";
import styles from "./play.module.css";
import type { Player } from "./player";
import { followThumb, PULL_PIXELS } from "./thumb";

export function Stick({ player }: { player: Player }) {
  const [held, setHeld] = useState<{ at: Point; pull: Point | null } | null>(null);
  const grab = (event: PointerEvent) => {
    if (held) return;
    const at = { x: event.clientX, y: event.clientY };
    setHeld({ at, pull: null });
    followThumb(event, {
      move(pull) {
        player.walk(pull);
        setHeld({ at, pull });
      },
      end() {
        player.walk(null, true);
        setHeld(null);
      },
    });
  };
  const { x, y } = held?.pull ?? { x: 0, y: 0 };
  return (
    <div class={styles.stick} onPointerDown={grab}>
      <span data-held={!!held} style={held ? { left: `${held.at.x}px`, top: `${held.at.y}px` } : {}}>
        <i style={{ translate: `${x * PULL_PIXELS * 0.7}px ${y * PULL_PIXELS * 0.7}px` }} />
      </span>
    </div>
  );
}
