// The log beside the battle. It follows the newest line unless the reader has scrolled back.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t as shell } from "../shell/text";
import type { LogLine } from "./log";
import { t } from "./text";

const KEPT_EVENTS = 300;

interface Props<E, C> {
  events: E[];
  cast: C;
  /** The lines of the events from `first` on. */
  write(events: E[], first: number, cast: C): (LogLine & { key: string })[];
  /** On a narrow screen, it is hidden unless open. */
  open: boolean;
}

export function LogPanel<E, C>({ events, cast, write, open }: Props<E, C>) {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lines = useMemo(
    () =>
      write(events, Math.max(0, events.length - KEPT_EVENTS), cast).map(({ key, tone, side, text }) => (
        <p key={key} class={tone} data-side={side}>
          {text}
        </p>
      )),
    [events.length, cast],
  );
  useLayoutEffect(() => {
    if (following.current && list.current) list.current.scrollTop = list.current.scrollHeight;
  }, [lines, open]);
  const onScroll = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement) => {
    following.current = scrollHeight - scrollTop - clientHeight < 60;
  };

  return (
    <aside class="log panel" data-open={open}>
      <h2>{shell("log")}</h2>
      <div
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        tabIndex={0}
        aria-label={shell("log")}
        ref={list}
        onScroll={(event) => onScroll(event.currentTarget)}
      >
        {lines.length > 0 ? lines : <p class="muted">{t("logEmpty")}</p>}
      </div>
    </aside>
  );
}
