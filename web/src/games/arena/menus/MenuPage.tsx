// The page that the menus stand on.
import type { ComponentChildren } from "preact";
import { GamePage } from "../../../shell/GamePage";
import { t } from "../cover-text";
import { GAME } from "../modes";
import { GROVE } from "../scenery";
import "./menus.css";

export function MenuPage({
  buttons,
  children,
}: {
  buttons?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <GamePage game={GAME} class="arena" scenery={GROVE} title={t("title")} buttons={buttons}>
      <main class="arena-menu">{children}</main>
    </GamePage>
  );
}
