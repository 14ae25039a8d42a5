// Asks before an inherited row is renamed, since that also moves it.

import controls from "../../shell/controls.module.css";
import { Dialog } from "../../shell/Dialog";
import styles from "../studio.module.css";
import { t } from "../text";

interface Props {
  from: string;
  to: string;
  onRename(): void;
  onClose(): void;
}

export function RenameDialog({ from, to, onRename, onClose }: Props) {
  const rename = () => {
    onClose();
    onRename();
  };
  return (
    <Dialog title={t("renameTo", { from, to })} onClose={onClose}>
      <div class={styles.form}>
        <p>{t("renameInherited", { from, to })}</p>
        <button type="button" class={controls.primary} onClick={rename}>
          {t("rename")}
        </button>
      </div>
    </Dialog>
  );
}
