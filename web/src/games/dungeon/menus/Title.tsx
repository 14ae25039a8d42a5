// The title screen: the save, the ways on from it, and the choice of theme.
import cog from "icon:cog";
import book from "icon:open-book";
import podium from "icon:podium";
import dice from "icon:rolling-dices";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SaveInfo } from "../../../net/wire";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../../shell/Icon";
import { onControl, useKeys } from "../../../shell/keys";
import { go, href } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import { type Catalog, chosenTheme } from "../catalog";
import { Picture } from "../Picture";
import { GAME } from "../pack";
import type { DungeonView, RecordsView } from "../wire";
import { Abandoning } from "./Abandoning";
import { Descent } from "./Descent";
import { MenuPage } from "./MenuPage";
import { SaveCard } from "./SaveCard";
import { t } from "./text";
import styles from "./title.module.css";

function ThemePicker({ catalog }: { catalog: Catalog }) {
  if (catalog.themes.length < 2) return null;
  return (
    <fieldset class={`${controls.choice} ${styles.themePicker}`}>
      <legend>{t("theme")}</legend>
      <div>
        {catalog.themes.map((theme) => (
          <label key={theme.id}>
            <input
              type="radio"
              name="theme"
              checked={theme === catalog.theme}
              onChange={() => chosenTheme.set(theme.id)}
            />
            <Picture face={theme} catalog={catalog} />
            {theme.name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface Props {
  catalog: Catalog;
  records: RecordsView;
  save: SaveInfo | null;
  reload(): void;
  /** Shown beside the choice of theme. */
  children: ComponentChildren;
}

export function Title({ catalog, records, save, reload, children }: Props) {
  const [asking, setAsking] = useState(false);
  const { theme } = catalog;
  const run = save?.view as DungeonView | null | undefined;
  const chooseCharacter = () => go("setup", GAME, "characters");
  useKeys((key, event) => {
    if (key !== "Enter" || onControl(event) || save?.damaged) return false;
    if (save) go("match", save.room);
    else chooseCharacter();
    return true;
  });
  const pages = [
    ["records", podium, t("records")],
    ["guide", book, t("howToPlay")],
    ["settings", cog, shell("settings")],
  ] as const;

  return (
    <MenuPage screen="screen_title" catalog={catalog} floor={run?.floor}>
      <main class={styles.titleScreen}>
        <header key={theme.id}>
          {!save && <Picture face={theme} catalog={catalog} />}
          <h1>{theme.name}</h1>
          <p>{theme.lore}</p>
        </header>
        <nav aria-label={t("menu")}>
          {save && <SaveCard save={save} catalog={catalog} reload={reload} />}
          {!save?.damaged && (
            <div class={styles.titleButtons}>
              {save && (
                <a class={`${controls.primary} ${controls.large}`} href={href("match", save.room)}>
                  <Icon path={GLYPHS.play} />
                  {shell("resume")}
                </a>
              )}
              <button
                type="button"
                class={
                  save ? `${controls.button} ${controls.large}` : `${controls.primary} ${controls.large}`
                }
                onClick={save ? () => setAsking(true) : chooseCharacter}
              >
                <Icon path={dice} />
                {t("newGame")}
              </button>
            </div>
          )}
          <div class={styles.titleButtons}>
            {pages.map(([mode, icon, label]) => (
              <a key={mode} class={controls.button} href={href("setup", GAME, mode)}>
                <Icon path={icon} />
                {label}
              </a>
            ))}
          </div>
          <ThemePicker catalog={catalog} />
          {children}
        </nav>
        {!save?.damaged && (
          <Descent
            catalog={catalog}
            floor={(run ?? records.bests).floor}
            area={(run ?? records.bests).area}
            won={!run && records.wins > 0}
          />
        )}
      </main>
      {asking && save && (
        <Abandoning room={save.room} onAbandoned={chooseCharacter} onClose={() => setAsking(false)} />
      )}
    </MenuPage>
  );
}
