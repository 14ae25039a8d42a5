// The pause menu. The run is saved after every move, so quitting is only leaving.
import { useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { Dialog } from "../../../shell/Dialog";
import { report } from "../../../shell/Notices";
import { go } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import type { Catalog } from "../catalog";
import { Guide } from "../menus/Guide";
import { SettingsPanel } from "../menus/SettingsPanel";
import { wordingOf } from "./text";

type Page = "menu" | "settings" | "guide" | "abandon";

const toTitle = () => go("setup", "dungeon");

export function Pause({ room, catalog, onClose }: { room: Room; catalog: Catalog; onClose(): void }) {
  const t = wordingOf(catalog);
  const [page, open] = useState<Page>("menu");
  const title = { menu: t("paused"), settings: shell("settings"), guide: t("guide"), abandon: t("abandon") }[
    page
  ];
  const button = (label: string, onClick: () => void, kind = "") => (
    <button type="button" class={`button ${kind}`} autofocus={kind === "primary"} onClick={onClick}>
      {label}
    </button>
  );
  const abandon = () => room.command(0, [{ verb: "abandon" }]).then(toTitle, report);
  return (
    <div class="dungeon run-pause" data-screen="screen_pause">
      <Dialog
        key={page}
        title={title}
        wide={page === "guide"}
        onClose={page === "menu" ? onClose : () => open("menu")}
      >
        {page === "menu" && (
          <>
            {button(t("resume"), onClose, "primary")}
            {button(shell("settings"), () => open("settings"))}
            {button(t("guide"), () => open("guide"))}
            {button(t("quit"), toTitle)}
            {button(t("abandon"), () => open("abandon"), "grave")}
            <p class="run-keys">{t("keys")}</p>
          </>
        )}
        {page === "settings" && <SettingsPanel />}
        {page === "guide" && <Guide catalog={catalog} />}
        {page === "abandon" && (
          <>
            <p>{t("abandonWarning")}</p>
            {button(t("back"), () => open("menu"), "primary")}
            {button(t("abandon"), abandon, "grave")}
          </>
        )}
      </Dialog>
    </div>
  );
}
