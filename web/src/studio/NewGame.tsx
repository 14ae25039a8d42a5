// Starts a game of the designer's own, from a template.
import { useState } from "preact/hooks";
import { findCard, type Shelved } from "../shell/cards";
import controls from "../shell/controls.module.css";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { inLanguage } from "../shell/packCover";
import prose from "../shell/prose.module.css";
import { studio } from "./api";
import { useOpening } from "./opening";
import styles from "./start.module.css";
import studioStyles from "./studio.module.css";
import { TextField } from "./TextField";
import { t } from "./text";
import type { Starter } from "./wire";

function lookOf({ name, game, cover }: Starter, shelf: Shelved[]) {
  const own = findCard(shelf, game)?.cover;
  if (!cover)
    return { title: own?.title() ?? name, line: own?.tagline(), icon: own?.icon, color: own?.accent };
  const words =
    name === game && !findCard(shelf, game)
      ? { title: t("emptyGame"), line: t("emptyGame.blurb") }
      : { title: inLanguage(cover.title), line: inLanguage(cover.tagline) };
  return { ...words, icon: cover.icon, color: cover.color };
}

interface Props {
  starters: Starter[];
  shelf: Shelved[];
  onClose(): void;
}

export function NewGameDialog({ starters, shelf, onClose }: Props) {
  const [name, setName] = useState("");
  const [starter, setStarter] = useState(starters[0]?.name ?? "");
  const { submit, busy, refusal } = useOpening(() => studio.createGame({ starter, name }));
  return (
    <Dialog title={t("newGame")} onClose={onClose}>
      <form class={studioStyles.form} onSubmit={submit}>
        <TextField label={t("name")} value={name} onChange={setName} />
        <fieldset class={styles.starters}>
          <legend class={controls.fieldLabel}>{t("startFrom")}</legend>
          {starters.map((each) => {
            const { title, line, icon, color } = lookOf(each, shelf);
            return (
              <label key={each.name} style={{ "--accent": color }}>
                <input
                  type="radio"
                  name="starter"
                  checked={each.name === starter}
                  onChange={() => setStarter(each.name)}
                />
                <Icon path={icon} />
                <strong>{title}</strong>
                <span class={prose.muted}>{line}</span>
              </label>
            );
          })}
        </fieldset>
        {refusal}
        <button type="submit" class={controls.primary} disabled={busy || !name.trim()}>
          {t("create")}
        </button>
      </form>
    </Dialog>
  );
}
