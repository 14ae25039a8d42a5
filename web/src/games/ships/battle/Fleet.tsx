// One side's ships, sized to fit their half of the sea.
import { Component } from "preact";
import { useRef } from "preact/hooks";
import { amount } from "../../../combat/figures";
import { useSize } from "../../../stage/size";
import { t } from "../text";
import type { OrderView, ShipView } from "../wire";
import styles from "./battle.module.css";
import { sideLetter } from "./board";
import { layOut } from "./layout";
import type { Cast } from "./log";
import type { Ordering } from "./ordering";
import { type CardProps, ShipCard } from "./ShipCard";

const NO_ORDERS: OrderView[] = [];

/** Two hundred cards can't all be redrawn on every hit. */
class SteadyCard extends Component<CardProps> {
  shouldComponentUpdate(next: CardProps): boolean {
    return (Object.keys(next) as (keyof CardProps)[]).some((key) => next[key] !== this.props[key]);
  }

  render() {
    return <ShipCard {...this.props} />;
  }
}

interface Props {
  side: number;
  ships: ShipView[];
  cast: Cast;
  active: boolean;
  acting?: number;
  ordering: Ordering | null;
}

export function Fleet({ side, ships, cast, active, acting, ordering }: Props) {
  const waters = useRef<HTMLDivElement>(null);
  const latest = useRef(ordering);
  latest.current = ordering;
  const { current: handlers } = useRef({
    onPick: (ship: ShipView) => latest.current?.target(ship),
    onPoint: (ship: ShipView | null) => latest.current?.point(ship),
  });

  const bosses = ships.length < 3 && ships.some(({ kind }) => cast.catalog.ship(kind).boss);
  const { width, height, columns, gap, scrolls } = layOut(ships.length, useSize(waters), bosses ? 280 : 152);
  const afloat = ships.filter(({ alive }) => alive);
  const hp = afloat.reduce((sum, ship) => sum + ship.hp, 0);
  const { forecast, question, view } = ordering ?? {};

  return (
    <section class={styles.fleet} data-side={side} data-active={active} aria-label={cast.sides[side]}>
      <header>
        <b class={styles.flag}>{sideLetter(side)}</b>
        <strong>{cast.sides[side]}</strong>
        {ships.length > 0 && (
          <span>
            {t("afloat", { alive: afloat.length, all: ships.length })} · {t("hp")} {amount(hp)}
          </span>
        )}
      </header>
      <div
        class={styles.waters}
        ref={waters}
        data-formation={side}
        data-size={height >= 140 && width >= 110 ? "large" : height >= 88 ? "medium" : "small"}
        data-scrolls={scrolls}
        style={{ "--width": `${width}px`, "--height": `${height}px`, "--columns": columns, gap: `${gap}px` }}
      >
        {ships.map((ship) => {
          const orders = view?.orders.filter((order) => order.ship === ship.ship);
          return (
            <SteadyCard
              key={ship.ship}
              ship={ship}
              cast={cast}
              orders={orders?.length ? orders : NO_ORDERS}
              outcome={forecast?.units.find((outcome) => outcome.unit === ship.ship)}
              exact={forecast?.exact ?? true}
              acting={ship.ship === acting}
              target={question?.targetSide === side}
              tabStop={ship === (afloat[0] ?? ships[0])}
              {...handlers}
            />
          );
        })}
      </div>
    </section>
  );
}
