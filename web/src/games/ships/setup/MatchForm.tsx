// The form for one mode: who plays each side, and with what.

import { useState } from "preact/hooks";
import { percent } from "../../../combat/figures";
import { tabMemory } from "../../../net/memory";
import type { GameInfo } from "../../../net/wire";
import { Choice } from "../../../shell/Choice";
import controls from "../../../shell/controls.module.css";
import layout from "../../../shell/layout.module.css";
import { startMatch } from "../../../shell/matches";
import { readNumber } from "../../../shell/numbers";
import prose from "../../../shell/prose.module.css";
import { botName } from "../../../shell/seats";
import { sideLetter } from "../battle/board";
import type { Catalog } from "../catalog";
import { ShipPicker } from "../codex/ShipPicker";
import { firstChallenge } from "../ladder";
import type { Mode } from "../modes";
import { t } from "../text";
import { Launch } from "./Launch";
import { Lineup } from "./Lineup";
import { faultIn, firstPlan, type Plan, requestOf, seatsFor, shareOf, usesBans, usesMoney } from "./plan";
import styles from "./setup.module.css";

const KEPT = "ships.form";

interface PartProps {
  mode: Mode;
  plan: Plan;
  catalog: Catalog;
  edit(changes: Partial<Plan>): void;
}

const withFleet = (plan: Plan, side: number, fleet: string[]) => ({
  fleets: plan.fleets.with(side, fleet) as Plan["fleets"],
});

function Side({ side, bots, mode, plan, catalog, edit }: PartProps & { side: 0 | 1; bots?: string[] }) {
  const { modes, ships } = catalog.entries;
  const isBoss = mode === "boss" && side === 1;
  const players = [
    ...(isBoss ? [] : [["me", t("person")] as const]),
    ...(bots ?? []).map((bot) => [bot, botName(bot)] as const),
  ];
  const fleet = plan.fleets[side];
  const label = t(side ? "secondSide" : "firstSide");
  return (
    <section class={`${layout.panel} ${styles.side}`} data-side={side}>
      {bots ? (
        <Choice
          label={label}
          value={seatsFor(mode, plan)[side]}
          options={players}
          onChange={(seat) =>
            edit(isBoss ? { bossBot: seat } : { seats: plan.seats.with(side, seat) as Plan["seats"] })
          }
        />
      ) : (
        <h3>{label}</h3>
      )}
      {mode === "battle" && (
        <Lineup fleet={side ? modes.second_fleet : modes.first_fleet} catalog={catalog} />
      )}
      {mode === "sandbox" && (
        <div class={styles.editableFleet}>
          <Lineup
            fleet={fleet}
            catalog={catalog}
            onRemove={(index) => edit(withFleet(plan, side, fleet.toSpliced(index, 1)))}
          />
          <button type="button" class={controls.link} onClick={() => edit(withFleet(plan, side, []))}>
            {t("clear")} ({fleet.length})
          </button>
        </div>
      )}
      {isBoss && (
        <ShipPicker
          ships={ships.filter(({ boss }) => boss)}
          catalog={catalog}
          pressed={({ id }) => id === plan.boss}
          onPick={({ id }) => edit({ boss: id })}
        />
      )}
      {mode === "boss" && !isBoss && (
        <p class={prose.muted}>{t("bossFleet", { share: percent(modes.boss_share) })}</p>
      )}
      {usesMoney(mode) && side === 0 && (
        <p class={prose.muted}>
          {mode === "random"
            ? t("firstAdjusted")
            : t("firstGets", { money: shareOf(plan.money, modes.first_share) || 0 })}
        </p>
      )}
      {usesMoney(mode) && side === 1 && (
        <label class={layout.row}>
          {t("money")}
          <input
            key={catalog.digest}
            class={controls.number}
            inputMode="numeric"
            autocomplete="off"
            defaultValue={Number.isFinite(plan.money) ? String(plan.money) : ""}
            onInput={(event) => edit({ money: readNumber(event.currentTarget.value, true) })}
          />
        </label>
      )}
    </section>
  );
}

function Shipyard({ plan, catalog, edit }: PartProps) {
  const [side, setSide] = useState<0 | 1>(0);
  const [count, setCount] = useState(1);
  const { ships, modes } = catalog.entries;
  const add = (id: string) =>
    edit(withFleet(plan, side, [...plan.fleets[side], ...Array(count).fill(id)].slice(0, modes.max_fleet)));
  return (
    <section class={`${layout.panel} ${styles.yard}`}>
      <div class={layout.row}>
        <Choice
          label={t("addTo")}
          value={side}
          options={([0, 1] as const).map(
            (side) => [side, t("sideName", { letter: sideLetter(side) })] as const,
          )}
          onChange={setSide}
        />
        <Choice
          label={t("perClick")}
          value={count}
          options={[1, 5, 20].map((count) => [count, `×${count}`] as const)}
          onChange={setCount}
        />
      </div>
      <ShipPicker
        ships={ships}
        catalog={catalog}
        onPick={({ id }) => add(id)}
        disabled={() => plan.fleets[side].length >= modes.max_fleet}
      />
    </section>
  );
}

function Bans({ plan: { bans }, catalog, edit }: PartProps) {
  return (
    <details class={`${layout.panel} ${styles.yard} ${styles.bans}`}>
      <summary>{t("bans", { count: bans.length })}</summary>
      <ShipPicker
        ships={catalog.entries.ships.filter(({ boss }) => !boss)}
        catalog={catalog}
        pressed={({ id }) => bans.includes(id)}
        badge={({ id }) => (bans.includes(id) ? t("banned") : "")}
        onPick={({ id }) =>
          edit({ bans: bans.includes(id) ? bans.filter((other) => other !== id) : [...bans, id] })
        }
      />
    </details>
  );
}

/** Without `bots` it doesn't ask who plays, which a room's seats decide. */
export function PlanFields({ bots, ...part }: PartProps & { bots?: string[] }) {
  return (
    <>
      <div class={styles.sides}>
        <Side side={0} bots={bots} {...part} />
        <Side side={1} bots={bots} {...part} />
      </div>
      {part.mode === "sandbox" && <Shipyard {...part} />}
      {usesBans(part.mode) && <Bans {...part} />}
    </>
  );
}

interface Props {
  game: GameInfo;
  pack?: string;
  mode: Mode;
  catalog: Catalog;
}

export function MatchForm({ game, pack, mode, catalog }: Props) {
  const [edited, setEdited] = useState(() =>
    tabMemory.read<{ digest: string; plan: Plan } | null>(KEPT, null),
  );
  const { digest, entries } = catalog;
  const fresh = firstPlan(entries, firstChallenge().bot);
  // Ships and prices belong to one pack, but the seats carry over to another.
  const plan = edited?.digest === digest ? edited.plan : { ...fresh, seats: (edited?.plan ?? fresh).seats };
  const edit = (changes: Partial<Plan>) => {
    const now = { digest, plan: { ...plan, ...changes } };
    tabMemory.write(KEPT, now);
    setEdited(now);
  };
  const part = { mode, plan, catalog, edit };
  const fault = faultIn(mode, plan, entries);
  return (
    <>
      <PlanFields bots={game.bots} {...part} />
      <Launch
        fault={fault}
        label={t("start")}
        onClick={() => startMatch({ game: game.name, pack, ...requestOf(mode, plan) })}
      />
    </>
  );
}
