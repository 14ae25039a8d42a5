// The one text box, which holds the grid's focus even between edits so that typing and input methods begin at once.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Underlined } from "../Faults";
import { t } from "../text";
import type { CellVerdict, ColumnHelp, WordHelp } from "../wire";
import { complete, type Suggestion } from "./completion";
import styles from "./grid.module.css";

interface Props {
  box: RefObject<HTMLTextAreaElement | null>;
  label: string;
  /** Null between edits. */
  text: string | null;
  touched: boolean;
  column: ColumnHelp;
  words: WordHelp[];
  ids: Record<string, string[]>;
  judge(text: string): Promise<CellVerdict>;
  onText(text: string): void;
  /** The selection then moves by so many rows and columns. */
  onCommit(text: string, down: number, right: number): void;
  onCancel(): void;
  onIdleKey(event: KeyboardEvent): void;
}

const TRIAL_DELAY_MS = 300;

function useVerdict(text: string | null, judge: Props["judge"]) {
  const [verdict, setVerdict] = useState<(CellVerdict & { text: string }) | null>(null);
  useEffect(() => {
    if (!text?.trim()) return setVerdict(null);
    let wanted = true;
    // A trial that can't be made is no fault of the text, and saving will say what is wrong.
    const ask = () =>
      judge(text).then(
        (answer) => wanted && setVerdict({ ...answer, text }),
        () => undefined,
      );
    const timer = setTimeout(ask, TRIAL_DELAY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return text && verdict?.message ? verdict : null;
}

export function Editor({ box, text, touched, column, words, ids, ...props }: Props) {
  const [caret, setCaret] = useState(0);
  const [picked, setPicked] = useState<number | null>(null);
  const [dismissed, setDismissed] = useState(false);
  const nextCaret = useRef<number | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const verdict = useVerdict(text, props.judge);
  const completion =
    text === null ? null : complete(text, Math.min(caret, text.length), touched, column, words, ids);
  const suggestions = dismissed ? [] : (completion?.suggestions ?? []);
  // None is marked unasked, or Enter would turn the id `bomb` into `time_bomb`.
  const active = picked ?? -1;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    if (nextCaret.current !== null) element.setSelectionRange(nextCaret.current, nextCaret.current);
    nextCaret.current = null;
    setCaret(element.selectionStart);
    setPicked(null);
    setDismissed(false);
    element.style.height = "0";
    element.style.height = `${element.scrollHeight + 4}px`;
  }, [text]);
  useLayoutEffect(() => list.current?.children[active]?.scrollIntoView({ block: "nearest" }), [active]);

  const accept = (suggestion: Suggestion, down = 0, right = 0) => {
    if (text === null || !completion) return;
    if (column.choices.length > 0) return props.onCommit(suggestion.text, down, right);
    const rest = text.slice(completion.to);
    const word = rest.startsWith("(") ? suggestion.word : suggestion.text;
    nextCaret.current = completion.from + word.length;
    setPicked(null);
    props.onText(text.slice(0, completion.from) + word + rest);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (text === null) return props.onIdleKey(event);
    const { key, shiftKey, altKey } = event;
    const way = shiftKey ? -1 : 1;
    const vertical = key === "ArrowDown" ? 1 : key === "ArrowUp" ? -1 : 0;
    if ((key === "Enter" && !altKey) || key === "Tab") {
      const [down, right] = key === "Tab" ? [0, way] : [way, 0];
      const suggestion = suggestions[active];
      if (suggestion) accept(suggestion, down, right);
      else props.onCommit(text, down, right);
    } else if (key === "Escape") {
      if (active >= 0 && suggestions.length > 0) setDismissed(true);
      else props.onCancel();
    } else if (vertical && suggestions.length > 0) {
      setPicked(
        (Math.max(active, vertical < 0 ? 0 : -1) + vertical + suggestions.length) % suggestions.length,
      );
    } else if (vertical && column.numeric) props.onCommit(text, vertical, 0);
    else return;
    event.preventDefault();
  };
  const follow = () => setCaret(box.current?.selectionStart ?? 0);
  const verb = completion?.verb;

  return (
    <div class={styles.editor} data-open={text !== null}>
      <textarea
        ref={box}
        rows={1}
        value={text ?? ""}
        inputMode={text === null && matchMedia("(pointer: coarse)").matches ? "none" : "text"}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-label={props.label}
        aria-invalid={!!verdict}
        aria-activedescendant={suggestions[active] && `studio-suggestion-${active}`}
        onInput={(event) => props.onText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onKeyUp={follow}
        onClick={follow}
        // Going to another window, such as a spreadsheet, leaves the cell open.
        onBlur={() => text !== null && document.hasFocus() && props.onCommit(text, 0, 0)}
      />
      {(verdict || verb || suggestions.length > 0) && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the text box
        <div class={styles.assist} onMouseDown={(event) => event.preventDefault()}>
          {suggestions.length > 0 && (
            <div ref={list} role="listbox" aria-label={t("suggestions")}>
              {suggestions.map((suggestion, index) => (
                <button
                  key={index}
                  id={`studio-suggestion-${index}`}
                  type="button"
                  role="option"
                  tabIndex={-1}
                  aria-selected={index === active}
                  onClick={() => accept(suggestion)}
                >
                  <code>{suggestion.label}</code>
                  <span>{suggestion.note}</span>
                </button>
              ))}
            </div>
          )}
          {verb && (
            <p class={styles.usage}>
              <code>{verb.usage}</code> {verb.description}
            </p>
          )}
          {verdict && (
            <p class={styles.verdict} role="status">
              {verdict.message}
              {verdict.span && <Underlined text={verdict.text} span={verdict.span} />}
            </p>
          )}
        </div>
      )}
    </div>
  );
}
