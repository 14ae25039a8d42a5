// The log beside the battle.

import { GLYPHS, IconButton } from "../shell/Icon";
import { LogLines, type Writing } from "../shell/LogLines";
import layout from "../shell/layout.module.css";
import { t as shell } from "../shell/text";
import styles from "./log.module.css";
import { t } from "./text";

/** On a narrow screen, it is hidden unless `open`. */
export function LogPanel<E, C>({ open, ...writing }: Writing<E, C> & { open: boolean }) {
  return (
    <aside class={`${styles.log} ${layout.panel}`} data-open={open}>
      <h2>{shell("log")}</h2>
      <LogLines {...writing} empty={t("logEmpty")} />
    </aside>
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
