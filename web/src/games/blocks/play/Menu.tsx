// The menu that a pause opens. With other people in the match, play goes on behind it.
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../../shell/Dialog";
import { t as shell } from "../../../shell/text";
import type { Catalog } from "../catalog";
import { ControlsForm } from "../menus/ControlsForm";
import { Guide } from "../menus/Guide";
import { t } from "../text";
import { actionOf } from "./controls";

interface Props {
  catalog: Catalog;
  preset: string;
  paused: boolean;
  alone: boolean;
  onClose(): void;
  onResign?(): void;
}

export function Menu({ catalog, preset, paused, alone, onClose, onResign }: Props) {
  const [page, setPage] = useState<"controls" | "guide" | "resign" | null>(null);
  const back = () => setPage(null);
  useEffect(() => {
    // Escape closes a dialog by itself.
    const onKey = ({ code, repeat }: KeyboardEvent) => {
      if (!page && !repeat && code !== "Escape" && actionOf(code) === "pause") onClose();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [page]);
  const button = (label: string, onClick?: () => void, kind = "") => (
    <button type="button" class={`button ${kind}`} autofocus={kind === "primary"} onClick={onClick}>
      {label}
    </button>
  );
  const resign = t(alone ? "finish" : "resign");
  return (
    <>
      <Dialog title={t(paused ? "paused" : "menu")} onClose={onClose}>
        {!paused && <p class="muted">{t("playsOn")}</p>}
        {button(shell("resume"), onClose, "primary")}
        {button(t("controls"), () => setPage("controls"))}
        {button(t("guide"), () => setPage("guide"))}
        {onResign && button(resign, () => setPage("resign"))}
      </Dialog>
      {page === "controls" && (
        <Dialog title={t("controls")} onClose={back}>
          <ControlsForm defaults={catalog.entries.handling} />
        </Dialog>
      )}
      {page === "guide" && (
        <Dialog title={t("guide")} wide onClose={back}>
          <Guide catalog={catalog} preset={preset} />
        </Dialog>
      )}
      {page === "resign" && (
        <Dialog title={t("resignTitle")} onClose={back}>
          <p>{t("resignWarning")}</p>
          <div class="row">
            {button(t("playOn"), back, "primary")}
            {button(resign, onResign)}
          </div>
        </Dialog>
      )}
    </>
  );
}
