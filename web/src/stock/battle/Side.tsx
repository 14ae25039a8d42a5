// One side's zones: its piles, its field, and its units in reserve.
import type { ComponentChildren } from "preact";
import type { Cast } from "../edition";
import { Formation, Line, shapeOf } from "../Formation";
import formation from "../formation.module.css";
import { t } from "../text";
import type { Fighter, Moment } from "./moment";
import { PileButton } from "./PileButton";
import styles from "./side.module.css";

/** A line that is longer than this drops its fallen. */
const MOST_WITH_FALLEN = 5;
/** A field with more rows than this shows only those in use. */
const MOST_ROWS = 3;
const MOST_WITH_NAMES = 3;

type Numbered = Fighter & { number: number };

/** How much of its own numbers a card has room for. */
export type Room = "notes" | "names" | "rows" | "row" | "none";

interface Props {
  side: number;
  far: boolean;
  moment: Moment;
  cast: Cast;
  /** Units that can be aimed at, and so must be drawn wherever they are. */
  marks: number[];
  /** The number of the newest wave's first unit. The fallen of earlier waves are cleared away. */
  cleared: number;
  /** Whether the dock shows this side's hand. */
  holdsHand: boolean;
  card(unit: number, room: Room): ComponentChildren;
}

const placeOf = ({ slot, left }: Fighter) => (left === undefined ? slot : left - 0.5);

function Field({ side, far, moment, cast, marks, cleared, card, units }: Props & { units: Numbered[] }) {
  const { field } = cast.catalog;
  const [shape, label] = [shapeOf(field), cast.sides[side] ?? ""];
  const present = units.filter(({ zone }) => zone === field.id);
  if (shape === "ranks") {
    const { columns, size } = field;
    const used = moment.units.map(({ zone, slot }) => (zone === field.id ? slot + 1 : 1));
    const rows = Math.ceil(((size ?? 0) > MOST_ROWS * columns ? Math.max(...used) : (size ?? 0)) / columns);
    const inSlot = (slot: number) => {
      const unit = present.findLast((each) => each.slot === slot);
      return unit && card(unit.number, "row");
    };
    return <Formation {...{ side, label, columns, rows, far }} card={inSlot} />;
  }
  const shown = present.filter(({ alive, number }) => alive || number >= cleared || side === 0);
  const isLong = shown.length > MOST_WITH_FALLEN;
  const isRoomy = shape === "row" && shown.length <= MOST_WITH_NAMES;
  const cards = units
    .filter((each) => shown.includes(each) || each.left !== undefined)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ number, alive, left }) => ({
      unit: number,
      leaving: left !== undefined || (isLong && !alive && !marks.includes(number)),
      card: card(number, shape === "solo" ? "notes" : isRoomy ? "names" : "rows"),
    }));
  return <Line {...{ side, label, shape, cards }} />;
}

export function Side(props: Props) {
  const { side, far, moment, cast, marks, holdsHand, card } = props;
  const { catalog } = cast;
  const units = moment.units
    .map((each, number) => ({ ...each, number }))
    .filter((each) => each.side === side);
  const benches = catalog.zones.slice(1).filter(({ holds }) => holds === "units");
  // Those who have fallen and been replaced take the places that were left on the bench.
  const gone = units.filter(({ zone, alive, left }) => zone === null && !alive && left === undefined);
  const reserves = benches.map(({ id, name, size }, at) => {
    const waiting = units.filter(({ zone }) => zone === id).sort((a, b) => a.slot - b.slot);
    const room = at === 0 ? Math.min(size ?? 0, MOST_WITH_FALLEN) - waiting.length : 0;
    return { name, members: [...waiting, ...(room > 0 ? gone.slice(-room) : [])] };
  });
  const isDrawn = (unit: Numbered) => reserves.some(({ members }) => members.includes(unit));
  reserves.push({
    name: t("fallen"),
    members: gone.filter((unit) => marks.includes(unit.number) && !isDrawn(unit)),
  });
  const own = moment.piles.filter((pile) => pile.side === side);
  const piles = own.filter(({ zone, count }, at) => {
    const isInDock = holdsHand && catalog.zone(zone).is_hand;
    return !isInDock && (count > 0 || (at === 0 && own.some((pile) => pile.count > 0)));
  });

  return (
    <div class={styles.side} data-side={side} data-far={far}>
      <div class={styles.piles}>
        {piles.map((pile) => (
          <PileButton key={pile.zone} pile={pile} catalog={catalog} />
        ))}
      </div>
      <Field {...props} units={units} />
      <div class={styles.reserves}>
        {reserves.map(
          ({ name, members }) =>
            members.length > 0 && (
              <fieldset key={name} class={styles.bench} data-size="medium" aria-label={name}>
                {members.map(({ number }) => (
                  <div key={number} class={formation.slot} data-slot={number}>
                    {card(number, "none")}
                  </div>
                ))}
              </fieldset>
            ),
        )}
      </div>
    </div>
  );
}
