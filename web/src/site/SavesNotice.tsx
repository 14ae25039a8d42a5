// Says when the browser isn't keeping the saves, and offers them as a file.
import { useState } from "preact/hooks";
import { useStore } from "../net/store";
import controls from "../shell/controls.module.css";
import { GLYPHS, IconButton } from "../shell/Icon";
import styles from "../shell/overlays.module.css";
import { t } from "../shell/text";
import { language } from "../shell/translate";
import { downloadSaves } from "./SavesDialog";
import type { Saves, Trouble } from "./saves";

export function SavesNotice({ saves }: { saves: Saves }) {
  useStore(language);
  const trouble = useStore(saves.trouble);
  const [dismissed, setDismissed] = useState<Trouble>();
  if (!trouble || trouble === dismissed) return null;
  return (
    <div class={styles.notice} data-tone="bad" role="alert">
      <div class={styles.problem}>
        <div>{t(`saves.${trouble}`)}</div>
        <button type="button" class={controls.link} onClick={downloadSaves}>
          {t("saves.download")}
        </button>
      </div>
      <IconButton icon={GLYPHS.close} label={t("close")} onClick={() => setDismissed(trouble)} />
    </div>
  );
}
