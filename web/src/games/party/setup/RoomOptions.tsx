// A room's skirmish: the formations at a glance, which the host can open to change.
import { useState } from "preact/hooks";
import controls from "../../../shell/controls.module.css";
import { Dialog } from "../../../shell/Dialog";
import type { OptionsProps } from "../../../shell/games";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { t as shell } from "../../../shell/text";
import { type Catalog, useCatalog } from "../catalog";
import { t } from "../text";
import { type Pick, type Plan, planOf, requestFor } from "./plan";
import { Ranks } from "./Ranks";
import styles from "./setup.module.css";

function Member({ pick: { character, factor }, catalog }: { pick: Pick; catalog: Catalog }) {
  if (!character) return <li />;
  const entry = catalog.character(character);
  const label = factor === 1 ? entry.name : `${entry.name} ×${factor}`;
  return (
    <li aria-label={label} ref={tip(() => label)}>
      <Icon {...catalog.emblem(entry)} />
    </li>
  );
}

export function RoomOptions({ pack, options, onChange }: OptionsProps) {
  const catalog = useCatalog(pack).value;
  const [edited, setEdited] = useState<Plan | null>(null);
  if (!catalog) return null;
  const plan = planOf(options, catalog.entries);
  const accept = (chosen: Plan) => {
    onChange(requestFor(chosen).options ?? {});
    setEdited(null);
  };
  return (
    <>
      {([0, 1] as const).map((side) => (
        <div key={side} class={styles.roomFormation} data-side={side}>
          <p class={controls.fieldLabel}>{t(`side${side}`)}</p>
          <ul>
            {plan.formations[side]?.map((pick, slot) => (
              <Member key={slot} pick={pick} catalog={catalog} />
            ))}
          </ul>
        </div>
      ))}
      <p class={prose.muted}>
        {t("level")} {plan.level} · {catalog.backdrop(plan.backdrop)?.name}
      </p>
      <button type="button" class={controls.button} onClick={() => setEdited(plan)}>
        {t("changeFormations")}
      </button>
      {edited && (
        <Dialog title={t("changeFormations")} wide onClose={() => setEdited(null)}>
          <Ranks
            plan={edited}
            catalog={catalog}
            amend={(changes) => setEdited({ ...edited, ...changes })}
            action={shell("done")}
            onAccept={() => accept(edited)}
          />
        </Dialog>
      )}
    </>
  );
}
