// Under every scene: the main action, and whatever is being asked, hinted or refused.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Hint } from "../../../combat/Hint";
import { isSecondClick } from "../../../shell/clicks";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { markTaught, wantsHints } from "../../../shell/settings";
import { speaker } from "../../../stage/speaker";
import styles from "./dock.module.css";
import { mainOf } from "./intents";
import { Art, OrderButton, Sum } from "./parts";
import { type Question, questionOf } from "./question";
import { isPeeking } from "./rooms";
import { SOUNDS } from "./sounds";
import { eventAt, reasonText, type Table, useTable } from "./table";

const GAME = "dungeon";

/** The value as it last was between updates, so that the dock neither jumps nor gives the dice away. */
function useResting<T>(value: T): T | undefined {
  const resting = useRef<T | undefined>(undefined);
  if (!useTable().hand.busy) resting.current = value;
  return resting.current;
}

function Prompt({ question: { face, title, text, answers } }: { question: Question }) {
  const { t, asking, ask } = useTable();
  const box = useRef<HTMLElement>(null);
  // Someone who tabbed to a die or a slot is taken to the answers.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body)
      box.current?.querySelector<HTMLElement>("[data-order]")?.focus();
  }, []);
  return (
    <section
      class={`${styles.runPrompt} ${layout.panel}`}
      data-about={asking?.about}
      aria-label={title}
      ref={box}
    >
      <header>
        {face && <Art face={face} />}
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {asking && <IconButton icon={GLYPHS.close} label={t("cancel")} onClick={() => ask(null)} />}
      </header>
      <div data-listed={answers.some((answer) => answer.text)}>
        {answers.map(({ order, label, face, text }, index) => (
          <OrderButton key={order.join()} order={order} class={styles.optionCard}>
            {face && <Art face={face} />}
            <span>
              <strong>{label}</strong>
              {text}
            </span>
            <kbd>{index + 1}</kbd>
          </OrderButton>
        ))}
      </div>
    </section>
  );
}

function Shift({ by }: { by: -1 | 1 }) {
  const table = useTable();
  const { t, hand, moment } = table;
  const price = eventAt(table)?.price ?? null;
  const why = hand.why("shift", by);
  if (moment.stage !== "outcome" || !(hand.can("shift", by) || why === "edge" || why === "cant_pay"))
    return null;
  const sign = by < 0 ? "−1" : "+1";
  return (
    <OrderButton
      order={["shift", by]}
      class={`${controls.button} ${controls.large}`}
      label={t("shift", { by: sign })}
    >
      {sign}
      {price !== null && (
        <small class={styles.shiftPrice}>
          <Sum of="currency">−{price}</Sum>
        </small>
      )}
    </OrderButton>
  );
}

function lessonOf(table: Table) {
  const { moment, hand } = table;
  const { stage } = moment;
  if (isPeeking(table) || moment.found) return null;
  if (stage === "move") return matchMedia("(hover: none)").matches ? "moveByTouch" : stage;
  if (stage === "strike") return moment.throw?.dice.some(({ mark }) => mark === "crit") ? "crit" : stage;
  if (stage === "outcome") return hand.can("shift", 1) || hand.can("shift", -1) ? stage : null;
  return stage === "fight" || stage === "event" ? stage : null;
}

function FirstHint() {
  const table = useTable();
  const { t, moment } = table;
  const { floor, area } = moment;
  const lesson = useResting(lessonOf(table));
  const learned = floor > 1 || area > 1;
  useLayoutEffect(() => {
    if (learned) markTaught(GAME);
  }, [learned]);
  if (learned || !wantsHints(GAME)) return null;
  return lesson ? (
    <Hint key={lesson} game={GAME}>
      {t(`hint.${lesson}`)}
    </Hint>
  ) : null;
}

export function Dock({ onMain }: { onMain(doubled: boolean): void }) {
  const table = useTable();
  const { hand, t } = table;
  const question = questionOf(table);
  const main = useResting(mainOf(table));
  useLayoutEffect(() => speaker.play(hand.refusal ? SOUNDS.refuse : undefined), [hand.refusal]);
  return (
    <footer class={styles.runDock} data-busy={hand.busy}>
      {hand.refusal && (
        <p class={styles.runRefusal} role="alert">
          {reasonText(table, hand.refusal.reason)}
        </p>
      )}
      <FirstHint />
      {question && <Prompt key={question.title} question={question} />}
      <div class={styles.runActions}>
        <Shift by={-1} />
        {main?.order ? (
          <button
            type="button"
            class={`${controls.primary} ${controls.large}`}
            data-order={main.order.join(" ")}
            onClick={(event) => onMain(isSecondClick(event))}
          >
            {main.label}
            <kbd>{t("space")}</kbd>
          </button>
        ) : (
          <p role="status">{main?.label}</p>
        )}
        <Shift by={1} />
      </div>
    </footer>
  );
}
