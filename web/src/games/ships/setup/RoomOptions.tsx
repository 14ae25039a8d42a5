// A room's mode, with its fleets or its money at a glance, which the host can open to change.
import { useState } from "preact/hooks";
import { Choice } from "../../../shell/Choice";
import controls from "../../../shell/controls.module.css";
import { Dialog } from "../../../shell/Dialog";
import type { OptionsProps } from "../../../shell/games";
import prose from "../../../shell/prose.module.css";
import { t as shell } from "../../../shell/text";
import { type Catalog, useCatalog } from "../catalog";
import { t as cover } from "../cover-text";
import { asMode, type Mode, modeTitle } from "../modes";
import { t } from "../text";
import { Launch } from "./Launch";
import { Lineup } from "./Lineup";
import { PlanFields } from "./MatchForm";
import { faultIn, type Plan, planOf, requestOf, usesMoney } from "./plan";
import styles from "./setup.module.css";

/** The modes in which two people can meet. */
const DUELS: Mode[] = ["battle", "advanced", "random", "sandbox"];

function Glance({ mode, plan, catalog }: { mode: Mode; plan: Plan; catalog: Catalog }) {
  const fleet = (label: string, ships: string[], side: number) => (
    <div key={label} class={styles.roomFleet} data-side={side}>
      <p class={controls.fieldLabel}>{label}</p>
      <Lineup fleet={ships} catalog={catalog} />
    </div>
  );
  if (!usesMoney(mode))
    return <>{plan.fleets.map((ships, side) => fleet(t(side ? "secondSide" : "firstSide"), ships, side))}</>;
  return (
    <>
      <p>
        {t("money")} <b class={prose.won}>{plan.money}</b>
      </p>
      {plan.bans.length > 0 && fleet(t("bans", { count: plan.bans.length }), plan.bans, 1)}
    </>
  );
}

export function RoomOptions({ pack, options, onChange }: OptionsProps) {
  const catalog = useCatalog(pack).value;
  const [edited, setEdited] = useState<Plan | null>(null);
  if (!catalog) return null;
  const mode = asMode(options.mode);
  const plan = planOf(options, catalog.entries);
  const choose = (mode: Mode, plan: Plan) => {
    onChange(requestOf(mode, plan).options ?? {});
    setEdited(null);
  };
  const change = t(usesMoney(mode) ? "changeMarket" : "changeFleets");
  const fault = edited && faultIn(mode, edited, catalog.entries);
  return (
    <>
      <Choice
        label={t("mode")}
        value={mode}
        options={DUELS.map((mode) => [mode, modeTitle(mode)] as const)}
        onChange={(mode) => choose(mode, plan)}
      />
      <p class={`${prose.muted} ${styles.modeBlurb}`}>{cover(`${mode}.blurb`)}</p>
      <Glance mode={mode} plan={plan} catalog={catalog} />
      {mode !== "battle" && (
        <button type="button" class={controls.button} onClick={() => setEdited(plan)}>
          {change}
        </button>
      )}
      {edited && (
        <Dialog title={change} wide onClose={() => setEdited(null)}>
          <PlanFields
            mode={mode}
            plan={edited}
            catalog={catalog}
            edit={(changes) => setEdited({ ...edited, ...changes })}
          />
          <Launch fault={fault} label={shell("done")} onClick={() => choose(mode, edited)} />
        </Dialog>
      )}
    </>
  );
}
