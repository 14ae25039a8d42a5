// A log of any length. Only the pages near the reader are written out; the others are blanks of their height.
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import styles from "./log-lines.module.css";
import prose from "./prose.module.css";
import { t } from "./text";

const PAGE_EVENTS = 300;
/** How a line is written may depend on this many of the events that follow it. */
const LOOK_AHEAD = 50;
const GUESSED_PAGE_HEIGHT = 4000;
/** A reader who is within this many pixels of the end follows the newest line. */
const FOLLOW_WITHIN = 60;

/** `at` is the place of its event. */
export interface Line {
  at: number;
  text: ComponentChildren;
  tone?: string;
  side?: number;
}

export interface Writing<E, C> {
  events: E[];
  /** Whatever the lines depend on besides their events. */
  cast: C;
  /** The lines of the events from `first` on. */
  write(events: E[], first: number, cast: C): Line[];
}

/** For a log whose lines can be pressed. Neither function may change. */
export interface Opening {
  opens(event: unknown): boolean;
  open(line: Line): void;
}

/** The log is one tab stop, so the up and down keys move between the lines that open. */
function moveFocus(list: HTMLElement, step: 1 | -1): boolean {
  const openers = [...list.querySelectorAll("button")];
  const { top, bottom } = list.getBoundingClientRect();
  const inView = openers.filter((each) => {
    const { y } = each.getBoundingClientRect();
    return y >= top && y < bottom;
  });
  const at = openers.indexOf(document.activeElement as HTMLButtonElement);
  const next = at < 0 ? inView.at(step > 0 ? 0 : -1) : openers[at + step];
  next?.focus();
  return !!next;
}

/** So that a game's keys work as before once the line has been read. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

interface PageProps<E, C> extends Writing<E, C> {
  opening?: Opening;
  first: number;
  list: RefObject<HTMLDivElement | null>;
}

function Page<E, C>({ events, cast, write, opening, first, list }: PageProps<E, C>) {
  const page = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  const height = useRef(GUESSED_PAGE_HEIGHT);
  const end = first + PAGE_EVENTS;
  const recent = end + PAGE_EVENTS > events.length;
  const written = recent || near;
  const known = Math.min(events.length, end + LOOK_AHEAD);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(!!entries.at(-1)?.isIntersecting), {
      root: list.current,
      rootMargin: "100% 0px",
    });
    if (page.current) observer.observe(page.current);
    return () => observer.disconnect();
  }, []);
  const lines = useMemo(() => {
    if (!written && page.current?.offsetParent) height.current = page.current.offsetHeight;
    return (written ? write(events.slice(0, known), first, cast) : [])
      .filter(({ at }) => at < end)
      .map((line, index) => {
        const open = opening?.opens(events[line.at]) ? () => opening.open(line) : undefined;
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard presses the button in it
          <p
            key={index}
            class={open && styles.openable}
            data-tone={line.tone}
            data-side={line.side}
            onClick={open}
            onMouseDown={open && keepFocus}
          >
            {line.text}
            {open && <button type="button" class={styles.opener} tabIndex={-1} aria-label={t("explain")} />}
          </p>
        );
      });
  }, [written, known, events[first], cast]);
  return (
    <div
      ref={page}
      aria-live={recent ? undefined : "off"}
      style={written ? "" : `height:${height.current}px`}
    >
      {lines}
    </div>
  );
}

interface Props<E, C> extends Writing<E, C> {
  class?: string;
  opening?: Opening;
  /** Shown until there is a line. */
  empty?: string;
}

/** It follows the newest line unless the reader has scrolled back. */
export function LogLines<E, C>({ class: classes, empty, ...writing }: Props<E, C>) {
  const { events, cast, write } = writing;
  const list = useRef<HTMLDivElement>(null);
  const pages = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => {
    if (following.current && list.current) list.current.scrollTop = list.current.scrollHeight;
  };
  useLayoutEffect(follow, [events.length]);
  // Pages change height as they are written out, and on a narrow screen the whole log is hidden until opened.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    for (const each of [list.current, pages.current]) if (each) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  const top = useRef(0);
  const height = useRef(0);
  const onScroll = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement) => {
    const atEnd = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN;
    // A change of layout scrolls it too, and that is not the reader's doing.
    const isResized = scrollHeight < height.current;
    following.current = atEnd || (following.current && (isResized || scrollTop >= top.current));
    [top.current, height.current] = [scrollTop, scrollHeight];
    if (isResized) follow();
  };
  // The browser would glide there, and stop short as pages change height on the way.
  const onKeyDown = (event: KeyboardEvent) => {
    const step = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
    const presses = event.target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ");
    const moved = step && list.current && moveFocus(list.current, step);
    if (moved) event.preventDefault();
    // These keys are a game's shortcuts too.
    if (moved || presses) event.stopPropagation();
    if (!list.current || (event.key !== "Home" && event.key !== "End")) return;
    event.preventDefault();
    following.current = event.key === "End";
    list.current.scrollTop = following.current ? list.current.scrollHeight : 0;
  };
  const blank = useMemo(
    () => events.length < PAGE_EVENTS && write(events, 0, cast).length === 0,
    [events.length],
  );

  return (
    <div
      class={classes}
      role="log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
      tabIndex={0}
      aria-label={t("log")}
      ref={list}
      onKeyDown={onKeyDown}
      onScroll={(event) => onScroll(event.currentTarget)}
    >
      <div ref={pages}>
        {Array.from({ length: Math.ceil(events.length / PAGE_EVENTS) }, (_, page) => (
          <Page key={page} {...writing} first={page * PAGE_EVENTS} list={list} />
        ))}
        {blank && empty && <p class={prose.muted}>{empty}</p>}
      </div>
    </div>
  );
}
