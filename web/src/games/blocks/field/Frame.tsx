// The page around the field: the top bar, and the log that it opens.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../net/store";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import { clockText } from "../../../shell/TimedControls";
import { TopBar } from "../../../shell/TopBar";
import { t as shell } from "../../../shell/text";
import { t as cover } from "../cover-text";
import { GAME } from "../modes";
import { t } from "../text";
import type { Show } from "./show";

function Log({ show }: { show: Show }) {
  const lines = useStore(show.log);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (list.current && !list.current.matches(":hover")) list.current.scrollTop = list.current.scrollHeight;
  }, [lines]);
  return (
    <div class="blocks-log panel" role="log" aria-label={shell("log")} ref={list}>
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
      {lines.length === 0 && <p class="muted">{t("logEmpty")}</p>}
    </div>
  );
}

function Subtitle({ show, rate, note }: { show: Show; rate: number; note?: string }) {
  const { preset, tick } = useStore(show.view);
  const parts = [show.catalog.preset(preset).name, clockText(tick / rate), note];
  return <span class="subtitle">{parts.filter(Boolean).join(" · ")}</span>;
}

interface Props {
  show: Show;
  /** Ticks a second. */
  rate: number;
  note?: string;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ show, rate, note, buttons, children }: Props) {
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
      {logOpen && <Log show={show} />}
    </div>
  );
}
