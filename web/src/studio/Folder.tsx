// A pack outside the Studio: its folder, its zip, and whether guests may play it.
import { useState } from "preact/hooks";
import controls from "../shell/controls.module.css";
import { saveFile } from "../shell/files";
import { Icon, IconButton } from "../shell/Icon";
import { report } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { tip } from "../shell/Tooltip";
import { studio } from "./api";
import { benchOf } from "./bench";
import { TOOLS } from "./glyphs";
import styles from "./studio.module.css";
import { t } from "./text";
import type { PackState } from "./wire";

const COPIED_MS = 1500;

export function FolderPath({ folder }: { folder: string }) {
  const [copied, setCopied] = useState(false);
  const copy = async (button: HTMLElement) => {
    try {
      await navigator.clipboard.writeText(folder);
      setCopied(true);
      setTimeout(() => setCopied(false), COPIED_MS);
    } catch {
      // A page that isn't served securely has no clipboard, so the path is left selected.
      getSelection()?.selectAllChildren(button);
    }
  };
  return (
    <button
      type="button"
      class={`${styles.folder} ${prose.clipped}`}
      onClick={(event) => copy(event.currentTarget)}
      ref={tip(() => t("copyFolder"))}
    >
      <bdi>{copied ? `✓ ${t("copied")}` : folder}</bdi>
    </button>
  );
}

export function ShareButton({ pack, onChange }: { pack: PackState; onChange?(): void }) {
  const { key, shared } = pack;
  return (
    <button
      type="button"
      class={`${controls.button} ${styles.share}`}
      data-shared={shared}
      aria-label={t(shared ? "shared" : "share")}
      onClick={() => studio.share(key, !shared).then(onChange, report)}
      ref={tip(() => t(shared ? "sharedHint" : "shareHint"))}
    >
      <Icon path={shared ? TOOLS.people : TOOLS.lock} />
      <span>{t(shared ? "shared" : "share")}</span>
    </button>
  );
}

export function ExportButton({ pack }: { pack: PackState }) {
  const save = async () => {
    if (await benchOf(pack.key).onScreen()) saveFile(`${pack.name}.zip`, await studio.exportZip(pack.key));
  };
  return <IconButton icon={TOOLS.download} label={t("exportZip")} onClick={() => save().catch(report)} />;
}
