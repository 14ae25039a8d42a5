// Moves an exported game's saves to and from a file.
import disk from "icon:save-arrow";
import { useState } from "preact/hooks";
import { request } from "../net/http";
import { site } from "../net/site";
import controls from "../shell/controls.module.css";
import { Dialog } from "../shell/Dialog";
import { FileButton, saveFile } from "../shell/files";
import { Icon } from "../shell/Icon";
import layout from "../shell/layout.module.css";
import { ProblemText, report } from "../shell/Notices";
import { t } from "../shell/text";

export function downloadSaves(): void {
  request("GET", "saves")
    .then(async (response) => saveFile(`${site?.game.packs[0]?.name}.saves`, await response.blob()))
    .catch(report);
}

export function SavesDialog({ onLoaded, onClose }: { onLoaded(): void; onClose(): void }) {
  const [problem, setProblem] = useState<unknown>(null);
  const load = (file: File) => request("POST", "saves", file).then(onLoaded, setProblem);
  return (
    <Dialog title={t("saves")} onClose={onClose}>
      <p>{t("saves.where")}</p>
      <p>{t("saves.merging")}</p>
      <div class={layout.row}>
        <button type="button" class={controls.primary} onClick={downloadSaves}>
          <Icon path={disk} />
          {t("saves.download")}
        </button>
        <FileButton label={t("saves.load")} accept="" onFile={load} />
      </div>
      {!!problem && (
        <div role="alert">
          <ProblemText error={problem} />
        </div>
      )}
    </Dialog>
  );
}
