// The codex: how to play, every ship and every status.
import cannon from "icon:cannon";
import crosshair from "icon:crosshair";
import hourglass from "icon:hourglass";
import wreck from "icon:sinking-ship";
import { useState } from "preact/hooks";
import { Primer, Statuses } from "../../../combat/codex";
import type { GameInfo } from "../../../net/wire";
import { Choice } from "../../../shell/Choice";
import { Loading } from "../../../shell/Loading";
import { PackChoice } from "../../../shell/PackChoice";
import { TopBar } from "../../../shell/TopBar";
import { t as shell } from "../../../shell/text";
import { Backdrop } from "../../../stage/Backdrop";
import { type Catalog, useCatalog } from "../catalog";
import { usePack } from "../pack";
import { DARK_SEA } from "../scenery";
import { t } from "../text";
import { ShipSheet } from "./entries";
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
const TABS = ["howToPlay", "ships", "statuses"] as const;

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
    <div class="showroom">
      <ShipPicker
        ships={ships}
        catalog={catalog}
        onPick={(ship) => setId(ship.id)}
        onPoint={() => undefined}
        pressed={(ship) => ship.id === id}
      />
      <aside class="panel">
        <ShipSheet entry={catalog.ship(id)} catalog={catalog} />
      </aside>
    </div>
  );
}

export function Codex({ catalog }: { catalog: Catalog }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("howToPlay");
  const Tab = { howToPlay: HowToPlay, ships: Ships, statuses: Statuses }[tab];
  return (
    <div class="codex">
      <Choice
        label={shell("codex")}
        value={tab}
        options={TABS.map((tab) => [tab, t(tab)] as const)}
        onChange={setTab}
      />
      <Tab catalog={catalog} />
    </div>
  );
}

export function CodexPage({ game }: { game: GameInfo }) {
  const [pack, setPack] = usePack(game);
  const load = useCatalog(pack?.digest ?? "");
  if (!load.value) return <Loading load={load} />;
  return (
    <div class="page fitted">
      <Backdrop scenery={DARK_SEA} />
      <TopBar title={<h1>{shell("codex")}</h1>} />
      <main>
        <PackChoice game={game} pack={pack} onChange={setPack} />
        <Codex key={pack?.digest} catalog={load.value} />
      </main>
    </div>
  );
}
