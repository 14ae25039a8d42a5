// The pause menu. The run is saved after every move, so quitting is only leaving.
import { useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import controls from "../../../shell/controls.module.css";
import { Dialog } from "../../../shell/Dialog";
import { report } from "../../../shell/Notices";
import { go } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import type { Catalog } from "../catalog";
import { Guide } from "../menus/Guide";
import { SettingsPanel } from "../menus/SettingsPanel";
import { GAME } from "../pack";
import pageStyles from "../page.module.css";
import styles from "./run.module.css";
import { wordingOf } from "./text";

type Page = "menu" | "settings" | "guide" | "abandon";

const toTitle = () => go("setup", "dungeon");

export function Pause({ room, catalog, onClose }: { room: Room; catalog: Catalog; onClose(): void }) {
  const t = wordingOf(catalog);
  const [page, open] = useState<Page>("menu");
  const title = { menu: t("paused"), settings: shell("settings"), guide: t("guide"), abandon: t("abandon") }[
    page
  ];
  const button = (label: string, onClick: () => void, kind = controls.button) => (
    <button type="button" class={kind} autofocus={kind === controls.primary} onClick={onClick}>
      {label}
    </button>
  );
  const abandon = () => room.command(0, [{ verb: "abandon" }]).then(toTitle, report);
  return (
    <div class={`${pageStyles.page} ${styles.runPause}`} data-game={GAME} data-screen="screen_pause">
      <Dialog
        key={page}
        title={title}
        wide={page === "guide"}
        onClose={page === "menu" ? onClose : () => open("menu")}
      >
        {page === "menu" && (
          <>
            {button(t("resume"), onClose, controls.primary)}
            {button(shell("settings"), () => open("settings"))}
            {button(t("guide"), () => open("guide"))}
            {button(t("quit"), toTitle)}
            {button(t("abandon"), () => open("abandon"), `${controls.button} ${styles.drastic}`)}
            <p class={styles.runKeys}>{t("keys")}</p>
          </>
        )}
        {page === "settings" && <SettingsPanel />}
        {page === "guide" && <Guide catalog={catalog} />}
        {page === "abandon" && (
          <>
            <p>{t("abandonWarning")}</p>
            {button(t("back"), () => open("menu"), controls.primary)}
            {button(t("abandon"), abandon, `${controls.button} ${styles.drastic}`)}
          </>
        )}
      </Dialog>
    </div>
  );
}
