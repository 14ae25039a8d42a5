// The page that the menus stand on.
import type { ComponentChildren } from "preact";
import { TopBar } from "../../../shell/TopBar";
import { Backdrop } from "../../../stage/Backdrop";
import { t } from "../cover-text";
import { GAME } from "../modes";
import { useMusic } from "../music";
import { SKYLINE } from "../scenery";
import "./menus.css";

export function MenuPage({ children }: { children: ComponentChildren }) {
  useMusic("calm");
  return (
    <div class="page blocks" data-game={GAME}>
      <Backdrop scenery={SKYLINE} />
      <TopBar title={<h1>{t("title")}</h1>} />
      <main class="blocks-menu">{children}</main>
    </div>
  );
}
