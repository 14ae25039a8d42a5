// The way out when a player's records can't be read. Nothing is cleared until they ask.
import { useState } from "preact/hooks";
import { api } from "../net/http";
import { Refusal } from "../net/refusal";
import { Confirm } from "./Confirm";
import controls from "./controls.module.css";
import type { Load } from "./Loading";
import { report } from "./Notices";
import { t } from "./text";

interface Props {
  game: string;
  pack?: string;
  /** Of the career. Unless it failed that way, nothing is shown. */
  load: Omit<Load<unknown>, "value">;
}

export function DamagedCareer({ game, pack, load }: Props) {
  const [asking, setAsking] = useState(false);
  if (!(load.error instanceof Refusal && load.error.code === "bad_file")) return null;
  return (
    <>
      <button type="button" class={controls.button} onClick={() => setAsking(true)}>
        {t("clearRecords")}
      </button>
      {asking && (
        <Confirm
          title={t("clearRecordsTitle")}
          action={t("clearRecords")}
          onConfirm={() => api.restartCareer(game, pack).then(load.reload, report)}
          onClose={() => setAsking(false)}
        >
          {t("clearRecordsWarning")}
        </Confirm>
      )}
    </>
  );
}
