// Says why Play, Run or Export did nothing, for as long as the reason holds.
import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../net/store";
import { GLYPHS, IconButton } from "../shell/Icon";
import overlays from "../shell/overlays.module.css";
import { t as shell } from "../shell/text";
import { type Bench, obstacle } from "./bench";
import styles from "./studio.module.css";
import { t } from "./text";

export function Refused({ bench }: { bench: Bench }) {
  const state = useStore(bench);
  const reason = state.refused ? obstacle(state) : null;
  const close = () => bench.patch({ refused: false });
  useLayoutEffect(() => (reason ? close : undefined), [!reason]);
  if (!reason) return null;
  return (
    <div class={`${overlays.notice} ${styles.refused}`} data-tone="bad" role="alert">
      <div class={overlays.problem}>
        <strong>{t(reason)}</strong>
      </div>
      <IconButton icon={GLYPHS.close} label={shell("close")} onClick={close} />
    </div>
  );
}
