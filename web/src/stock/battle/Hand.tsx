// A hand of cards, fanned out, with what its holder has left to pay for them.
import { useRef } from "preact/hooks";
import type { Point } from "../../combat/aiming";
import { amount } from "../../combat/figures";
import { Trait } from "../../combat/Trait";
import { Icon } from "../../shell/Icon";
import { tip } from "../../shell/Tooltip";
import cardStyles from "../cards.module.css";
import { drag } from "../dragging";
import type { Cast, Turn } from "../edition";
import { SkillFace } from "../PlayingCard";
import { SkillSheet } from "../sheets";
import { t } from "../text";
import { excuse } from "./Briefing";
import styles from "./hand.module.css";
import type { Moment } from "./moment";
import { handOf } from "./options";

interface Props {
  side: number;
  moment: Moment;
  /** Without one, the cards can only be read. */
  turn: Turn | null;
  cast: Cast;
  onPoint: Point;
}

/** A card that can go only one way is dropped anywhere on the field, and any other on its target. */
function dragToPlay(start: PointerEvent, index: number, turn: Turn, onPoint: Point): void {
  const moves = turn.aims.filter(({ skill }) => skill === index);
  if (moves.length === 0) return;
  const selector = moves.length > 1 ? moves.map(({ target }) => `[data-unit="${target}"]`).join() : "main";
  drag(start, {
    targets: () => [...document.querySelectorAll<HTMLElement>(selector)],
    onLift: () => turn.arm(index),
    onOver: (target) => onPoint(target?.dataset.unit ? Number(target.dataset.unit) : null),
    onDrop({ dataset }) {
      const move = moves.length > 1 ? moves.find(({ target }) => `${target}` === dataset.unit) : moves[0];
      if (move) turn.send(move.command);
    },
  });
}

/** The pools that skills are paid for from, and a choice of who plays if several could. */
export function Means({ side, moment, turn, cast }: Omit<Props, "onPoint">) {
  const { catalog } = cast;
  const holder =
    moment.units[turn?.actor ?? -1] ?? moment.units.find((each) => each.side === side && each.alive);
  const pools = new Set(Object.values(catalog.own.costs).flatMap((prices) => prices.map(({ id }) => id)));
  return (
    <div class={styles.means}>
      {[...pools].map(catalog.stat).map(
        (entry) =>
          holder?.stats?.[entry.id] !== undefined && (
            <p
              key={entry.id}
              class={styles.orb}
              style={{ "--tint": entry.color }}
              data-empty={holder.stats[entry.id] === 0}
              ref={tip(() => <Trait entry={entry} catalog={catalog} />)}
            >
              <b>{amount(holder.stats[entry.id] ?? 0)}</b>
              <small>
                <Icon {...catalog.emblem(entry)} />
                {entry.name}
              </small>
            </p>
          ),
      )}
      {turn && turn.actors.length > 1 && (
        <select
          aria-label={t("playedBy")}
          value={turn.actor}
          onChange={({ currentTarget }) => turn.pickActor(Number(currentTarget.value))}
        >
          {turn.actors.map((unit) => (
            <option key={unit} value={unit}>
              {cast.name(unit)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function Hand({ side, moment, turn, cast: { catalog }, onPoint }: Props) {
  // Between two cards of a turn, those that couldn't be played stay dim.
  const dim = useRef<string[]>([]);
  if (turn) dim.current = turn.options.filter(({ state }) => state !== "ready").map(({ id }) => id);
  const cards = turn?.options.map(({ id }) => id) ?? handOf(moment.piles, side, catalog);
  if (cards.length === 0) dim.current = [];

  const card = (id: string, index: number) => {
    const option = turn?.options[index];
    const armed = index === turn?.armed;
    const copy = cards.slice(0, index).filter((other) => other === id).length;
    return (
      <li key={`${id} ${copy}`} style={{ "--off": index - (cards.length - 1) / 2 }}>
        <button
          type="button"
          class={`${cardStyles.playingCard} ${styles.held}`}
          style={{ "--tint": catalog.ability(id).color }}
          data-playable={!dim.current.includes(id)}
          aria-disabled={!turn}
          aria-pressed={armed}
          onClick={() => (armed && turn.aim ? turn.use() : turn?.arm(index))}
          onPointerDown={(event) => turn && dragToPlay(event, index, turn, onPoint)}
          ref={tip(() => (
            <SkillSheet id={id} catalog={catalog} aside={option && excuse("why", option, catalog)} />
          ))}
        >
          <SkillFace id={id} catalog={catalog} />
          {index < 9 && <kbd>{index + 1}</kbd>}
        </button>
      </li>
    );
  };
  return (
    <ul class={styles.hand} style={{ "--count": cards.length }} aria-label={t("hand")}>
      {cards.map(card)}
    </ul>
  );
}
