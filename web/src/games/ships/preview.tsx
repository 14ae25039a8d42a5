// Ships in the Studio: an ability between two small fleets.
import type { Preview, Scene } from "../../shell/games";
import { Backdrop } from "../../stage/Backdrop";
import { callSigns } from "./battle/board";
import { Fleet } from "./battle/Fleet";
import { Catalog } from "./catalog";
import styles from "./preview.module.css";
import { OPEN_SEA } from "./scenery";
import type { AbilityEntry, ShipEntry, ShipView } from "./wire";

/** Each side's ships, in the order that they are aimed at. The caster is in the middle of its own. */
const OURS = [0, 2, 1];
const THEIRS = [4, 3, 5];
const CASTER = 1;

const carrierOf = ({ entries }: Catalog, id: string) =>
  entries.ships.find(({ abilities }) => abilities.includes(id));

function targetsOf({ aims_at, targets, phase }: AbilityEntry): number[] {
  if (aims_at === "none") return phase === "support" ? OURS : THEIRS;
  return (aims_at === "ally" ? OURS : THEIRS).slice(0, targets);
}

function viewOf({ id, hp }: ShipEntry, ship: number): ShipView {
  const full = Number.parseFloat(hp) || 1;
  return {
    ship,
    side: OURS.includes(ship) ? 0 : 1,
    kind: id,
    hp: full,
    max_hp: full,
    shield: 0,
    alive: true,
    statuses: [],
    abilities: [],
  };
}

function scene(catalog: Catalog, id: string): Scene {
  const ability = catalog.ability(id);
  const extras = catalog.entries.ships.slice(0, OURS.length);
  const ships = [...OURS, ...THEIRS].toSorted().map((ship) => {
    const extra = extras[ship % extras.length] ?? catalog.ship("");
    return viewOf((ship === CASTER && carrierOf(catalog, id)) || extra, ship);
  });
  const signs = callSigns(ships);
  const sign = (ship: number) => signs.get(ship) ?? "";
  const cast = { catalog, sides: ["", ""], sign, name: sign };
  const fleet = (side: number) => (
    <Fleet
      side={side}
      ships={ships.filter((ship) => ship.side === side)}
      cast={cast}
      active={false}
      acting={CASTER}
      ordering={null}
    />
  );
  return {
    performance: { casters: [CASTER], targets: targetsOf(ability), color: ability.color },
    field: (
      <div class={styles.preview}>
        <Backdrop scenery={OPEN_SEA} />
        {fleet(1)}
        {fleet(0)}
      </div>
    ),
  };
}

export default {
  table: "skills",
  open(digest, codex) {
    const catalog = new Catalog(digest, codex);
    const { abilities, staging } = catalog.entries;
    return {
      skills: abilities.map((ability) => ({ ...ability, lines: [ability.text, ability.notes.join(" · ")] })),
      staging,
      scene: (id) => scene(catalog, id),
    };
  },
} satisfies Preview;
