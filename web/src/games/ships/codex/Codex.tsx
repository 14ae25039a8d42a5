// The codex: how to play, every ship and every status.
import cannon from "icon:cannon";
import crosshair from "icon:crosshair";
import hourglass from "icon:hourglass";
import wreck from "icon:sinking-ship";
import { useState } from "preact/hooks";
import { CodexFrame, CodexTabs, Primer, Statuses } from "../../../combat/codex";
import type { GameInfo } from "../../../net/wire";
import layout from "../../../shell/layout.module.css";
import { type Catalog, useCatalog } from "../catalog";
import { usePack } from "../pack";
import { DARK_SEA } from "../scenery";
import { t } from "../text";
import { ShipSheet } from "./entries";
import styles from "./entries.module.css";
import { ShipPicker } from "./ShipPicker";

const STEPS = [
  [1, crosshair],
  [2, cannon],
  [3, hourglass],
  [4, wreck],
] as const;
const KEYS = [
  ["1–9 ↑ ↓", "key.action"],
  ["← →", "key.target"],
  ["Enter", "key.confirm"],
  ["R", "rest"],
  ["Z", "undo"],
  ["A", "auto"],
  ["F", "fire"],
  ["S", "key.skip"],
] as const;

function HowToPlay({ catalog }: { catalog: Catalog }) {
  const { rounds } = catalog.entries.modes;
  const steps = STEPS.map(([step, icon]) => ({
    icon,
    title: t(`how.${step}.title`),
    text: t(`how.${step}`, { rounds }),
  }));
  return <Primer steps={steps} keys={KEYS.map(([keys, meaning]) => [keys, t(meaning)])} />;
}

function Ships({ catalog }: { catalog: Catalog }) {
  const { ships } = catalog.entries;
  const [id, setId] = useState(ships[0]?.id ?? "");
  return (
    <div class={styles.showroom}>
      <ShipPicker
        ships={ships}
        catalog={catalog}
        onPick={(ship) => setId(ship.id)}
        onPoint={() => undefined}
        pressed={(ship) => ship.id === id}
      />
      <aside class={layout.panel}>
        <ShipSheet entry={catalog.ship(id)} catalog={catalog} />
      </aside>
    </div>
  );
}

const TABS = { howToPlay: HowToPlay, ships: Ships, statuses: Statuses };

export function Codex({ catalog }: { catalog: Catalog }) {
  return <CodexTabs catalog={catalog} tabs={TABS} label={(tab) => t(tab)} />;
}

export function CodexPage({ game }: { game: GameInfo }) {
  const [pack, setPack] = usePack(game);
  return (
    <CodexFrame {...{ game, pack, useCatalog }} onPack={setPack} on={{ scenery: DARK_SEA }}>
      {(catalog) => <Codex key={pack?.digest} catalog={catalog} />}
    </CodexFrame>
  );
}
