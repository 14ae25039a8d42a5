// Turns a pack into a web game, and says what to do with the file.
import { useState } from "preact/hooks";
import controls from "../shell/controls.module.css";
import { Dialog } from "../shell/Dialog";
import { saveFile } from "../shell/files";
import { Icon } from "../shell/Icon";
import { report } from "../shell/Notices";
import { tip } from "../shell/Tooltip";
import { studio } from "./api";
import { benchOf } from "./bench";
import { TOOLS } from "./glyphs";
import styles from "./studio.module.css";
import { t } from "./text";
import type { PackState } from "./wire";

export function PublishButton({ pack }: { pack: PackState }) {
  const [stage, setStage] = useState<"idle" | "building" | "done">("idle");
  const file = `${pack.name}-web.zip`;
  const publish = async () => {
    setStage("building");
    try {
      if (!(await benchOf(pack.key).onScreen())) return setStage("idle");
      saveFile(file, await studio.publish(pack.key));
      setStage("done");
    } catch (error) {
      setStage("idle");
      report(error);
    }
  };
  return (
    <>
      <button
        type="button"
        class={`${controls.button} ${styles.share}`}
        aria-label={t("publish")}
        disabled={stage === "building"}
        onClick={publish}
        ref={tip(() => t("publishHint"))}
      >
        <Icon path={TOOLS.publish} />
        <span>{t("publish")}</span>
      </button>
      {stage === "done" && (
        <Dialog title={t("published")} onClose={() => setStage("idle")}>
          <p>{t("publishedHow", { file })}</p>
          <p>{t("publishedLook")}</p>
        </Dialog>
      )}
    </>
  );
}
