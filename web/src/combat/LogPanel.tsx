// The log beside the battle.

import { GLYPHS, IconButton } from "../shell/Icon";
import { LogLines, type Writing } from "../shell/LogLines";
import { t as shell } from "../shell/text";
import { t } from "./text";

/** On a narrow screen, it is hidden unless `open`. */
export function LogPanel<E, C>({ open, ...writing }: Writing<E, C> & { open: boolean }) {
  return (
    <aside class="log panel" data-open={open}>
      <h2>{shell("log")}</h2>
      <LogLines {...writing} empty={t("logEmpty")} />
    </aside>
  );
}

/** The top bar's switch for the log, which only a narrow screen shows. */
export function LogToggle({ open, onChange }: { open: boolean; onChange(open: boolean): void }) {
  return (
    <span class="log-toggle">
      <IconButton icon={GLYPHS.list} label={shell("log")} pressed={open} onClick={() => onChange(!open)} />
    </span>
  );
}
