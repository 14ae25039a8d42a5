// The log beside the battle.

import { GLYPHS, IconButton } from "../shell/Icon";
import { LogLines, type Writing } from "../shell/LogLines";
import layout from "../shell/layout.module.css";
import { t as shell } from "../shell/text";
import { useExplanations } from "./explaining";
import styles from "./log.module.css";
import { t } from "./text";

/** On a narrow screen, it is hidden unless `open`. Its first `ahead` events are the screen's own. */
export function LogPanel<E, C>({
  open,
  ahead,
  ...writing
}: Writing<E, C> & { open: boolean; ahead?: number }) {
  const { opening, dialog } = useExplanations(ahead);
  return (
    <>
      <aside class={`${styles.log} ${layout.panel}`} data-open={open}>
        <h2>{shell("log")}</h2>
        <LogLines {...writing} opening={opening} empty={t("logEmpty")} />
      </aside>
      {dialog}
    </>
  );
}

/** The top bar's switch for the log, which only a narrow screen shows. */
export function LogToggle({ open, onChange }: { open: boolean; onChange(open: boolean): void }) {
  return (
    <span class={styles.logToggle}>
      <IconButton icon={GLYPHS.list} label={shell("log")} pressed={open} onClick={() => onChange(!open)} />
    </span>
  );
}
