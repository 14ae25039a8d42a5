// The page around the field: the top bar, and the log that it opens.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Store, useStore } from "../../../net/store";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import { LogLines } from "../../../shell/LogLines";
import { clockText } from "../../../shell/TimedControls";
import { TopBar } from "../../../shell/TopBar";
import { t as shell } from "../../../shell/text";
import { t as cover } from "../cover-text";
import { GAME } from "../modes";
import { t } from "../text";
import type { BlocksEvent } from "../wire";
import { writeLog } from "./log";
import type { Show } from "./show";

function Log({ show, openLog }: Pick<Props, "show" | "openLog">) {
  const { history } = useStore(useMemo(openLog, []));
  const { names, catalog } = show;
  const cast = useMemo(() => ({ names, catalog }), [names.join(), catalog]);
  const events = history as BlocksEvent[];
  return <LogLines class="blocks-log panel" {...{ events, cast }} write={writeLog} empty={t("logEmpty")} />;
}

function Subtitle({ show, rate, note }: { show: Show; rate: number; note?: string }) {
  const { preset, tick } = useStore(show.view);
  const parts = [show.catalog.preset(preset).name, clockText(tick / rate), note];
  return <span class="subtitle">{parts.filter(Boolean).join(" · ")}</span>;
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
  const title = (
    <>
      <h1>{cover("title")}</h1>
      <Subtitle show={show} rate={rate} note={note} />
    </>
  );
  return (
    <div class="page blocks blocks-match" data-game={GAME}>
      <TopBar title={title}>
        {buttons}
        <IconButton
          icon={GLYPHS.list}
          label={shell("log")}
          pressed={logOpen}
          onClick={() => setLogOpen(!logOpen)}
        />
      </TopBar>
      {children}
      {logOpen && <Log {...{ show, openLog }} />}
    </div>
  );
}
