// The page that the menus stand on.
import type { ComponentChildren } from "preact";
import { TopBar } from "../../../shell/TopBar";
import { Backdrop } from "../../../stage/Backdrop";
import { t } from "../cover-text";
import { GAME } from "../modes";
import { GROVE } from "../scenery";
import "./menus.css";

export function MenuPage({ children }: { children: ComponentChildren }) {
  return (
    <div class="page arena" data-game={GAME}>
      <Backdrop scenery={GROVE} />
      <TopBar title={<h1>{t("title")}</h1>} />
      <main class="arena-menu">{children}</main>
    </div>
  );
}
