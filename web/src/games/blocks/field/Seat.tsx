// One player's place: their header, their well with its marks, and on a full board the panels beside it.
import crosshair from "icon:crosshair";
import flame from "icon:flame";
import hourglass from "icon:hourglass";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { heldText } from "../../../combat/facts";
import { Gauge } from "../../../combat/gauges";
import { ownNumbers, shapeOf } from "../../../combat/numbers";
import { Icon } from "../../../shell/Icon";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { Described } from "../Described";
import { t } from "../text";
import type { BoardView, Physics } from "../wire";
import { HoldCanvas, NextCanvas, WellCanvas } from "./canvases";
import styles from "./field.module.css";
import marksStyles from "./marks.module.css";
import { Aiming, Items, type Orders, Skills } from "./Powers";
import type { Mark, Show } from "./show";

const DANGER_ROWS = 5;
const MESSAGES = 3;
const MOST_PREVIEWS = 6;

const queued = ({ incoming }: BoardView) => incoming.reduce((sum, { rows }) => sum + rows, 0);

export const inDanger = (board: BoardView, physics: Physics): boolean =>
  board.place === null && board.rows.length + queued(board) > physics.rows - DANGER_ROWS;

function Statuses({ board, catalog }: { board: BoardView; catalog: Catalog }) {
  return (
    <div class={marksStyles.statuses}>
      {board.statuses.map((held, index) => {
        const { status, stacks, lasts } = held;
        const face = catalog.status(status);
        return (
          <span
            key={index}
            data-harmful={face.harmful}
            ref={tip(() => (
              <Described face={face} catalog={catalog} aside={lasts == null ? undefined : heldText(held)} />
            ))}
          >
            <Icon {...catalog.emblem(face)} />
            <small>{face.name}</small>
            {Math.ceil(stacks)}
            {lasts != null && (
              <>
                <Icon path={hourglass} />
                {Math.ceil(lasts)}
              </>
            )}
          </span>
        );
      })}
    </div>
  );
}

/** A board has no tooltip of its own, so a number that a card would keep for one is a chip here. */
function OwnNumbers({ board, catalog }: { board: BoardView; catalog: Catalog }) {
  const numbers = ownNumbers(board.stats, catalog).filter((each) => shapeOf(each) !== "none");
  if (numbers.length === 0) return null;
  return (
    <div class={marksStyles.ownNumbers}>
      {numbers.map((number) => (
        <Gauge key={number.entry.id} number={number} catalog={catalog} />
      ))}
    </div>
  );
}

function Queue({ board }: { board: BoardView }) {
  const rows = queued(board);
  return (
    <div class={styles.queue} ref={tip(() => t("incoming", { rows }))}>
      {board.incoming.map(({ rows, ready }, at) => (
        <i key={at} data-ready={ready <= board.tick} style={{ "--count": rows }} />
      ))}
      {rows > 0 && <b>{rows}</b>}
    </div>
  );
}

interface Props {
  show: Show;
  seat: number;
  board: BoardView;
  marks: Mark[];
  cell: number;
  /** The width of the panels, on a full board. */
  side?: number;
  away: boolean;
  targeted: boolean;
  onTarget?(): void;
  orders?: Orders;
  /** Shown over the well. */
  children?: ComponentChildren;
}

export function Seat({
  show,
  seat,
  board,
  marks,
  cell,
  side,
  away,
  targeted,
  onTarget,
  orders,
  children,
}: Props) {
  const { catalog, names } = show;
  const { physics } = catalog.entries;
  const preset = catalog.preset(show.view.value.preset);
  const painted = { board: show.boards[seat] as Show["boards"][number], physics };
  const previews = useRef(0);
  previews.current = Math.min(MOST_PREVIEWS, Math.max(previews.current, board.next.length));
  const [name, alone] = [names[seat] ?? "", show.boards.length === 1];
  // A narrow board shortens a name, but keeps the number that tells twins apart.
  const [stem, number] = name.split(/( \d)$/);
  const marked = (kind: Mark["kind"]) => marks.filter((mark) => mark.kind === kind);
  const danger = inDanger(board, physics);
  const statuses = board.place === null && <Statuses board={board} catalog={catalog} />;
  const numbers = board.place === null && <OwnNumbers board={board} catalog={catalog} />;
  const affliction =
    statuses && board.statuses.map(({ status }) => catalog.status(status)).find(({ harmful }) => harmful);
  const powers = { board, preset, catalog, orders };

  return (
    <section
      class={`${styles.seat} ${side ? styles.full : styles.compact}`}
      aria-label={name}
      data-own={seat === show.own}
      data-danger={danger}
      data-out={board.place !== null && board.place > 1}
      data-shaken={marked("shake").length > 0}
      style={{
        "--cell": `${cell}px`,
        "--panel-width": `${side ?? 0}px`,
        "--affliction": affliction ? affliction.color : undefined,
      }}
    >
      <header>
        <strong>
          <span>{stem}</span>
          {number} {away && <em>({t("away")})</em>}
        </strong>
        <span class={styles.level}>{t("shortLevel", { level: board.level })}</span>
        <b class={styles.score} title={t("score")}>
          {board.score.toLocaleString()}
        </b>
        {board.combo >= 2 && board.place === null && (
          <span
            class={styles.streak}
            style={{ "--left": (board.combo_until - board.tick) / preset.combo_ticks }}
          >
            <Icon path={flame} />
            {side ? t("combo", { count: board.combo }) : `×${board.combo}`}
          </span>
        )}
      </header>
      {side && (
        <aside>
          <div class={styles.box}>
            <h2>{t("hold")}</h2>
            <HoldCanvas {...painted} width={side} />
          </div>
          {preset.targeting && show.boards.length > 2 && <Aiming {...powers} />}
          {preset.skills.length > 0 && !alone && <Skills {...powers} />}
          {numbers}
          {statuses}
        </aside>
      )}
      <Queue board={board} />
      <div
        class={styles.well}
        ref={(element) => {
          show.wells[seat] = element;
        }}
      >
        <div class={styles.frame} />
        {marked("flash").map(({ key }) => (
          <div key={key} class={`${styles.frame} ${marksStyles.flash}`} />
        ))}
        <WellCanvas {...painted} cell={cell} />
        {danger && side && <b class={marksStyles.danger}>{t("danger")}</b>}
        {!side && numbers}
        {!side && statuses}
        {marked("combo").map(({ key, text }) => (
          <b key={key} class={marksStyles.combo}>
            {text}
          </b>
        ))}
        <div class={marksStyles.messages} role={seat === show.own ? "status" : undefined}>
          {marked("message")
            .slice(-MESSAGES)
            .map(({ key, text, tone, face }) => (
              <p key={key} data-tone={tone}>
                {face && <Icon {...catalog.emblem(face)} />}
                {text}
              </p>
            ))}
        </div>
        {board.place !== null && !alone && (
          <div class={marksStyles.place} data-first={board.place === 1}>
            <b>{t("place", { place: board.place })}</b>
            {board.place > 1 && t("out")}
          </div>
        )}
        {targeted && <Icon path={crosshair} />}
        {onTarget && (
          <button
            type="button"
            class={styles.target}
            aria-label={t("aimAt", { name })}
            aria-pressed={targeted}
            onClick={onTarget}
          />
        )}
        {children}
      </div>
      {side && (
        <aside>
          {previews.current > 0 && (
            <div class={styles.box}>
              <h2>{t("next")}</h2>
              <NextCanvas {...painted} width={side} slots={previews.current} />
            </div>
          )}
          {preset.items.length > 0 && !alone && <Items {...powers} />}
          <dl>
            <dt>{t("lines")}</dt>
            <dd>{board.lines}</dd>
            <dt>{t(alone ? "bestCombo" : "sent")}</dt>
            <dd>{alone ? board.best_combo : board.sent}</dd>
          </dl>
        </aside>
      )}
    </section>
  );
}
