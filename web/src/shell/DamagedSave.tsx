// The ways out of a save that was edited or damaged. Nothing changes until the player picks one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../net/http";
import type { SaveInfo } from "../net/wire";
import { Confirm } from "./Confirm";
import controls from "./controls.module.css";
import layout from "./layout.module.css";
import { deleteMatch } from "./matches";
import { report } from "./Notices";
import styles from "./overlays.module.css";
import { t } from "./text";

interface Props {
  save: SaveInfo;
  onRecovered(): void;
  onCleared(): void;
  /** What the last good save holds, from a game that can tell. */
  children?: ComponentChildren;
}

export function DamagedSave({ save, onRecovered, onCleared, children }: Props) {
  const [asking, setAsking] = useState(false);
  const recoverable = save.view !== null;
  return (
    <section class={`${layout.panel} ${styles.damagedSave}`} role="alert">
      <h2>{t("error.damaged_save")}</h2>
      <p>{t(recoverable ? "lastGood" : "noGoodSave")}</p>
      {children}
      <div class={layout.row}>
        {recoverable && (
          <button
            type="button"
            class={controls.primary}
            onClick={() => api.recover(save.room).then(onRecovered, report)}
          >
            {t("recover")}
          </button>
        )}
        <button type="button" class={controls.button} onClick={() => setAsking(true)}>
          {t("clearSave")}
        </button>
      </div>
      {asking && (
        <Confirm
          title={t("clearTitle")}
          action={t("clearSave")}
          onConfirm={() => deleteMatch(save.room).then(onCleared, report)}
          onClose={() => setAsking(false)}
        >
          {t("removeWarning")}
        </Confirm>
      )}
    </section>
  );
}
