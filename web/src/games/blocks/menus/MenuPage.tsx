// The page that the menus stand on.
import type { ComponentChildren } from "preact";
import { GamePage } from "../../../shell/GamePage";
import { t } from "../cover-text";
import { GAME } from "../modes";
import { useMusic } from "../music";
import page from "../page.module.css";
import { SKYLINE } from "../scenery";
import styles from "./menus.module.css";

export function MenuPage({ children }: { children: ComponentChildren }) {
  useMusic("calm");
  return (
    <GamePage game={GAME} class={page.page} scenery={SKYLINE} title={t("title")}>
      <main class={styles.menu}>{children}</main>
    </GamePage>
  );
}
