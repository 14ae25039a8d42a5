// The page around the field: the top bar, and the log that it opens.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useExplanations } from "../../../combat/explaining";
import { type Store, useStore } from "../../../net/store";
import { GamePage } from "../../../shell/GamePage";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import { LogLines } from "../../../shell/LogLines";
import layout from "../../../shell/layout.module.css";
import { clockText } from "../../../shell/TimedControls";
import { t as shell } from "../../../shell/text";
import { t as cover } from "../cover-text";
import { GAME } from "../modes";
import page from "../page.module.css";
import { t } from "../text";
import type { BlocksEvent } from "../wire";
import styles from "./field.module.css";
import { writeLog } from "./log";
import type { Show } from "./show";

function Log({ show, openLog }: Pick<Props, "show" | "openLog">) {
  const { history } = useStore(useMemo(openLog, []));
  const { names, catalog } = show;
  const cast = useMemo(() => ({ names, catalog }), [names.join(), catalog]);
  const events = history as BlocksEvent[];
  const { opening, dialog } = useExplanations();
  return (
    <>
      <LogLines
        class={`${styles.log} ${layout.panel}`}
        {...{ events, cast, opening }}
        write={writeLog}
        empty={t("logEmpty")}
      />
      {dialog}
    </>
  );
}

function Subtitle({ show, rate, note }: { show: Show; rate: number; note?: string }) {
  const { preset, tick } = useStore(show.view);
  const parts = [show.catalog.preset(preset).name, clockText(tick / rate), note];
  return <>{parts.filter(Boolean).join(" · ")}</>;
}

interface Props {
  show: Show;
  /** Gives the match's events so far. */
  openLog(): Store<{ history: unknown[] }>;
  /** Ticks a second. */
  rate: number;
  note?: string;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ show, openLog, rate, note, buttons, children }: Props) {
  const [logOpen, setLogOpen] = useState(false);
  const bar = (
    <>
      {buttons}
      <IconButton
        icon={GLYPHS.list}
        label={shell("log")}
        pressed={logOpen}
        onClick={() => setLogOpen(!logOpen)}
      />
    </>
  );
  return (
    <GamePage
      game={GAME}
      class={`${page.page} ${styles.match}`}
      title={cover("title")}
      subtitle={<Subtitle {...{ show, rate, note }} />}
      buttons={bar}
    >
      {children}
      {logOpen && <Log {...{ show, openLog }} />}
    </GamePage>
  );
}
