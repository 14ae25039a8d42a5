// One die, as a cube that tumbles and lands with its face to the front.
import { GLYPHS, Icon } from "../../../shell/Icon";
import styles from "./dice.module.css";
import { useTable } from "./table";

/** The cells of a 3 by 3 grid that hold each number's pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIDES = ["front", "top", "right", "left", "bottom", "back"];

/** 0 is a miss, null is a die not yet rolled, and a number too large for pips is written. */
export function DieFace({ face }: { face: number | null }) {
  if (face === 0) return <Icon path={GLYPHS.close} />;
  const pips = face === null ? undefined : PIPS[face];
  if (!pips) return <b>{face ?? "?"}</b>;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      {pips.map((cell) => (
        <circle
          key={cell}
          cx={26 + (cell % 3) * 24}
          cy={26 + Math.floor(cell / 3) * 24}
          r={face === 1 ? 13 : 9.5}
        />
      ))}
    </svg>
  );
}

interface Props {
  face: number | null;
  /** All the die's faces, for its other sides. */
  faces: number[];
  kind: "character" | "event" | "status";
  rolling: boolean;
  /** Its place on the table, so that no two neighbours fall alike. */
  place: number;
  color?: string;
}

export function Die({ face, faces, kind, rolling, place, color }: Props) {
  const { catalog } = useTable();
  const skin = kind === "status" ? undefined : catalog.prop(`${kind}_die`);
  const image = skin?.image && catalog.staging.images[skin.image];
  const others = faces.toSpliced(Math.max(0, faces.indexOf(face ?? -1)), 1);
  const way = place % 2 ? -1 : 1;
  const style = {
    "--tint": skin?.color ?? color,
    "--skin": image ? `url(${image})` : undefined,
    "--way": way,
    "--turns": 2 + (place % 3) / 2,
    "--lean": `${(((place * 7 + (face ?? 0) * 5) % 9) - 4) * 1.6}deg`,
  };
  return (
    <span
      class={styles.cubeSpot}
      data-kind={kind}
      data-rolling={rolling}
      data-idle={face === null}
      style={style}
      aria-hidden="true"
    >
      <span class={styles.cube}>
        {SIDES.map((side, index) => (
          <span key={side} class={styles.cubeSide} data-facing={side}>
            <DieFace face={index === 0 ? face : (others[(index - 1) % others.length] ?? face)} />
          </span>
        ))}
      </span>
    </span>
  );
}
