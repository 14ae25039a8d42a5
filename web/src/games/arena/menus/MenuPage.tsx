// The page that the menus stand on.
import type { ComponentChildren } from "preact";
import { GamePage } from "../../../shell/GamePage";
import { t } from "../cover-text";
import { GAME } from "../modes";
import page from "../page.module.css";
import { GROVE } from "../scenery";
import styles from "./menus.module.css";

export function MenuPage({
  buttons,
  children,
}: {
  buttons?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <GamePage game={GAME} class={page.page} scenery={GROVE} title={t("title")} buttons={buttons}>
      <main class={styles.menu}>{children}</main>
    </GamePage>
  );
}
