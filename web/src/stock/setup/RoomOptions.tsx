// A room's match: a run for two, or one fight whose sides the host can change.
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import controls from "../../shell/controls.module.css";
import { Dialog } from "../../shell/Dialog";
import type { OptionsProps } from "../../shell/games";
import { Icon } from "../../shell/Icon";
import { t as shell } from "../../shell/text";
import { useCatalog } from "../catalog";
import { t } from "../text";
import { type Lineup, lineupOf, optionsOf, unitsOf } from "./plan";
import { SideEditor } from "./SideEditor";
import styles from "./setup.module.css";

export function RoomOptions({ pack, options, onChange }: OptionsProps) {
  const catalog = useCatalog(pack).value;
  const [edited, setEdited] = useState<Lineup | null>(null);
  if (!catalog) return null;
  const mode = options.mode === "versus" ? "versus" : "fight";
  const lineup = lineupOf(options, catalog);
  const modes = catalog.entries.run.versus && (
    <Choice
      label={shell("modes")}
      value={mode}
      options={[
        ["versus", t("versus")],
        ["fight", t("oneFight")],
      ]}
      onChange={(mode) => onChange({ mode })}
    />
  );
  if (mode === "versus") return modes || null;
  const isManned = edited?.every((ids) => ids.length > 0);
  const accept = (chosen: Lineup) => {
    onChange(optionsOf(chosen));
    setEdited(null);
  };
  return (
    <>
      {modes}
      {lineup.map((ids, side) => (
        <div key={side} class={styles.roomSide} data-side={side}>
          <p class={controls.fieldLabel}>{t(side === 0 ? "side0" : "side1")}</p>
          <ul>
            {unitsOf(ids, catalog).map((id, at) => (
              <li key={at}>
                <Icon {...catalog.emblem(catalog.kind(id))} />
                {catalog.kind(id).name}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <button type="button" class={controls.button} onClick={() => setEdited(lineup)}>
        {t("changeSides")}
      </button>
      {edited && (
        <Dialog title={t("changeSides")} wide onClose={() => setEdited(null)}>
          <div class={styles.sides}>
            {edited.map((ids, side) => (
              <SideEditor
                key={side}
                {...{ side, ids, catalog }}
                onChange={(ids) => setEdited(edited.with(side, ids))}
              />
            ))}
          </div>
          <button type="button" class={controls.primary} disabled={!isManned} onClick={() => accept(edited)}>
            {isManned ? shell("done") : t("needSomeone")}
          </button>
        </Dialog>
      )}
    </>
  );
}
