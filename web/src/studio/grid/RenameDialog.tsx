// Asks before an inherited row is renamed, since that also moves it.
import { Dialog } from "../../shell/Dialog";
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
      <div class="studio-form">
        <p>{t("renameInherited", { from, to })}</p>
        <button type="button" class="button primary" onClick={rename}>
          {t("rename")}
        </button>
      </div>
    </Dialog>
  );
}
