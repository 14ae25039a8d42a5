// The page that the menus stand on.
import type { ComponentChildren } from "preact";
import { GamePage } from "../../../shell/GamePage";
import { t } from "../cover-text";
import { GAME } from "../modes";
import { useMusic } from "../music";
import { SKYLINE } from "../scenery";
import "./menus.css";

export function MenuPage({ children }: { children: ComponentChildren }) {
  useMusic("calm");
  return (
    <GamePage game={GAME} class="blocks" scenery={SKYLINE} title={t("title")}>
      <main class="blocks-menu">{children}</main>
    </GamePage>
  );
}
