// Arrows from each ship to the targets of its orders.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp, type Point } from "../../../stage/geometry";
import { cardOf } from "../../../stage/ground";
import type { Catalog } from "../catalog";
import styles from "./battle.module.css";
import cardStyles from "./card.module.css";
import type { Ordering } from "./ordering";

interface Line {
  path: string;
  end: Point;
  color: string;
  trial: boolean;
}

/** With more orders than this, only the newest have lines. Every order still shows on its card. */
const MOST_LINES = 24;

function inSight(card: HTMLElement): boolean {
  const { scrollTop, clientHeight } = card.parentElement as HTMLElement;
  const middle = card.offsetTop + card.offsetHeight / 2;
  return middle > scrollTop && middle < scrollTop + clientHeight;
}

function lineBetween(field: HTMLElement, source: number, target: number): Pick<Line, "path" | "end"> | null {
  const origin = field.getBoundingClientRect();
  const [from, to] = [source, target].map((ship) => cardOf(field, ship));
  if (!from || !to || from === to || !inSight(from) || !inSight(to)) return null;
  const allied = from.parentElement === to.parentElement;
  const rising = from.getBoundingClientRect().top > origin.top + origin.height / 2;
  const edge = (card: HTMLElement, top: boolean): Point => {
    const box = card.getBoundingClientRect();
    const waters = (card.parentElement as HTMLElement).getBoundingClientRect();
    return {
      x: box.left + box.width / 2 - origin.left,
      y: clamp(top ? box.top : box.bottom, waters.top, waters.bottom) - origin.top,
    };
  };
  const start = edge(from, rising);
  const end = edge(to, allied ? rising : !rising);
  const pull = (rising ? -1 : 1) * (allied ? 46 : Math.abs(end.y - start.y) / 2);
  const bends = `${start.x} ${start.y + pull} ${end.x} ${end.y + (allied ? pull : -pull)}`;
  return { path: `M${start.x} ${start.y}C${bends} ${end.x} ${end.y}`, end };
}

interface Props {
  field: RefObject<HTMLElement | null>;
  ordering: Ordering;
  catalog: Catalog;
}

export function OrderLines({ field, ordering: { view, question, aimedAt }, catalog }: Props) {
  const [lines, setLines] = useState<Line[]>([]);
  useLayoutEffect(() => {
    const element = field.current;
    if (!element) return;
    const wanted = view.orders.flatMap(({ ship, ability, targets }) =>
      targets.map((target) => ({
        ship,
        target,
        color: catalog.ability(ability ?? "").color,
        trial: false,
      })),
    );
    if (question?.aiming && aimedAt !== null)
      wanted.push({ ship: question.ship.ship, target: aimedAt, color: "#ffffff", trial: true });
    const measure = () =>
      setLines(
        wanted
          .flatMap(({ ship, target, color, trial }) => {
            const line = lineBetween(element, ship, target);
            return line ? [{ ...line, color, trial }] : [];
          })
          .slice(-MOST_LINES),
      );
    measure();
    const resized = new ResizeObserver(measure);
    for (const card of element.querySelectorAll(`.${styles.waters}, .${cardStyles.ship}:first-child`))
      resized.observe(card);
    element.addEventListener("scroll", measure, true);
    return () => {
      resized.disconnect();
      element.removeEventListener("scroll", measure, true);
    };
  }, [view, aimedAt, question?.aiming]);

  return (
    <svg class={styles.orderLines} aria-hidden="true" data-many={lines.length > 8}>
      {lines.map(({ path, end, color, trial }, index) => (
        <g key={index} style={{ color }} data-trial={trial}>
          <path d={path} />
          <circle cx={end.x} cy={end.y} r="5" />
        </g>
      ))}
    </svg>
  );
}
