// The frame of every menu screen: backdrop, music and top bar.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import layout from "../../../shell/layout.module.css";
import { go, href } from "../../../shell/route";
import { TopBar } from "../../../shell/TopBar";
import type { Catalog } from "../catalog";
import { useMusic } from "../music/useMusic";
import { GAME } from "../pack";
import page from "../page.module.css";
import { Place } from "../scenery/Place";
import styles from "./menus.module.css";
import { t } from "./text";

interface Props {
  screen: string;
  catalog: Catalog;
  floor?: number;
  /** A page with a heading has a way back to the title beside it. */
  heading?: string;
  children: ComponentChildren;
}

export function MenuPage({ screen, catalog, floor = 1, heading, children }: Props) {
  useMusic(catalog.theme.music, "calm");
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);
  useKeys((key) => {
    if (key !== "Escape" || screen === "screen_title") return false;
    go("setup", GAME);
    return true;
  });
  return (
    <div class={`${layout.page} ${page.page} ${styles.menuPage}`} data-game={GAME} data-screen={screen}>
      <Place catalog={catalog} floor={floor} />
      <TopBar title={heading && <h1>{heading}</h1>}>
        {heading && (
          <a
            class={`${controls.button} ${styles.toTitle}`}
            href={href("setup", GAME)}
            aria-label={t("toTitle")}
          >
            <Icon path={GLYPHS.undo} />
            <span>{t("toTitle")}</span>
          </a>
        )}
      </TopBar>
      {children}
    </div>
  );
}
