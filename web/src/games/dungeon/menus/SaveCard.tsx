// The run under way: who, where, and for how long.
import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import type { SaveInfo } from "../../../net/wire";
import { Confirm } from "../../../shell/Confirm";
import { DamagedSave } from "../../../shell/DamagedSave";
import { dateText } from "../../../shell/dates";
import { IconButton } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { deleteMatch } from "../../../shell/matches";
import { report } from "../../../shell/Notices";
import prose from "../../../shell/prose.module.css";
import { t as shell } from "../../../shell/text";
import { type Catalog, useCatalog } from "../catalog";
import { Picture } from "../Picture";
import type { DungeonView } from "../wire";
import { t } from "./text";
import styles from "./title.module.css";
import { clock, depthText } from "./wording";

interface Props {
  save: SaveInfo;
  catalog: Catalog;
}

function Summary({ save, catalog: current }: Props) {
  // A run keeps the pack that it began with.
  const catalog = useCatalog(save.pack ?? current.digest).value ?? current;
  const view = save.view as DungeonView;
  const { character, hp, max_hp, level } = view.hero;
  const face = catalog.character(character);
  return (
    <div class={styles.saveSummary}>
      <Picture face={face} catalog={catalog} />
      <div>
        <strong>{face.name}</strong> · {t("level", { level })} · {hp}/{max_hp} {catalog.resource("hp").name}
        <p>
          {depthText(catalog, view)} · {catalog.floor(view.floor).name}
        </p>
        <small class={prose.muted}>
          {t("saved", { time: clock(save.seconds ?? 0), date: dateText(save.updated) })}
        </small>
      </div>
    </div>
  );
}

export function SaveCard({ save, catalog, reload }: Props & { reload(): void }) {
  const [asking, setAsking] = useState(false);
  const summary = save.view !== null && <Summary save={save} catalog={catalog} />;
  if (save.damaged)
    return (
      <DamagedSave save={save} onRecovered={reload} onCleared={reload}>
        {summary}
      </DamagedSave>
    );
  return (
    <section class={`${layout.panel} ${styles.saveCard}`} aria-label={t("savedRun")}>
      {summary}
      <IconButton icon={bin} label={t("deleteSave")} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t("deleteTitle")}
          action={shell("remove")}
          onConfirm={() => deleteMatch(save.room).then(reload, report)}
          onClose={() => setAsking(false)}
        >
          {t("deleteWarning")}
        </Confirm>
      )}
    </section>
  );
}
