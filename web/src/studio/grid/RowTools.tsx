// Adding, duplicating and removing rows.
import { useState } from "preact/hooks";
import controls from "../../shell/controls.module.css";
import { Dialog } from "../../shell/Dialog";
import { GLYPHS, IconButton } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import type { Bench } from "../bench";
import { TOOLS } from "../glyphs";
import styles from "../studio.module.css";
import { TextField } from "../TextField";
import { t } from "../text";
import type { TableHelp } from "../wire";
import { addition, freeId, type Line, shownText } from "./lines";

interface Props {
  bench: Bench;
  table: TableHelp;
  all: Line[];
  selected: Line[];
}

function NewRow({ bench, table, all, model, onClose }: Props & { model: Line | null; onClose(): void }) {
  const taken = new Set(all.map(({ id }) => id));
  const [id, setId] = useState(model ? freeId(model.id, taken) : "");
  const problem = taken.has(id) ? t("idTaken") : /^[\p{L}\p{N}_.]*$/u.test(id) ? null : t("idLetters");
  const add = (event: Event) => {
    event.preventDefault();
    const texts = table.columns.map(({ name }): [string, string] => [
      name,
      model ? shownText(model, name) : "",
    ]);
    onClose();
    bench.edit({ table: table.name, changes: [addition(id, texts)] });
    const needed = model ? undefined : table.columns.slice(1).find(({ required }) => required);
    bench.jump({ table: table.name, id, column: (needed ?? table.columns[1])?.name });
  };
  return (
    <Dialog title={model ? t("copyOf", { id: model.id }) : t("addRow")} onClose={onClose}>
      <form class={styles.form} onSubmit={add}>
        <TextField label={t("newId")} value={id} onChange={(text) => setId(text.trim())} />
        <p class={problem ? prose.lost : prose.muted}>{problem ?? t(model ? "idLetters" : "addHint")}</p>
        <button type="submit" class={controls.primary} disabled={!id || !!problem}>
          {t("add")}
        </button>
      </form>
    </Dialog>
  );
}

export function RowTools(props: Props) {
  const { bench, table, all, selected } = props;
  const [adding, setAdding] = useState<{ model: Line | null } | null>(null);
  const [first] = selected;
  const full = table.single && all.length > 0;
  const remove = !selected.every(({ removed }) => removed) || !first;
  const toggle = () => {
    const changes = selected
      .filter(({ removed }) => removed !== remove)
      .map(({ key, id }) => ({ key, id, remove }));
    bench.edit({ table: table.name, changes });
  };
  return (
    <>
      <IconButton
        icon={TOOLS.add}
        label={t("addRow")}
        disabled={full}
        onClick={() => setAdding({ model: null })}
      />
      <IconButton
        icon={TOOLS.copy}
        label={t("duplicate")}
        disabled={full || !first}
        onClick={() => setAdding({ model: first ?? null })}
      />
      <IconButton
        icon={remove ? TOOLS.remove : GLYPHS.back}
        label={t(remove ? "removeRows" : "restoreRows")}
        disabled={!first || (remove && table.single && all.length === 1)}
        onClick={toggle}
      />
      {adding && <NewRow {...props} model={adding.model} onClose={() => setAdding(null)} />}
    </>
  );
}
