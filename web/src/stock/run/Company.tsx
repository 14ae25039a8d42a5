// A company between fights. Its units can be put in order, sold, or given a boon.
import pile from "icon:poker-hand";
import { useState } from "preact/hooks";
import card from "../../combat/card.module.css";
import { Gauges } from "../../combat/gauges";
import { Chips } from "../../combat/marks";
import type { BattleUnit, CompanyView } from "../../combat/wire";
import controls from "../../shell/controls.module.css";
import { Dialog } from "../../shell/Dialog";
import { Icon, IconButton } from "../../shell/Icon";
import layout from "../../shell/layout.module.css";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import { Bar } from "../../stage/Bar";
import { outOf } from "../battle/UnitCard";
import type { Catalog } from "../catalog";
import { dragToSlot } from "../dragging";
import { Face } from "../Face";
import { Line, shapeOf } from "../Formation";
import { notable } from "../numbers";
import { CardList } from "../PlayingCard";
import { UnitSheet } from "../sheets";
import { t } from "../text";
import { type Orders, swapsFor } from "./orders";
import { Gold } from "./Progress";
import styles from "./stop.module.css";

const LEFT = "M240 80 64 256l176 176V296h208v-80H240z";
const RIGHT = "M272 80l176 176-176 176V296H64v-80h208z";

function DeckButton({ cards, catalog }: { cards: string[]; catalog: Catalog }) {
  const [open, setOpen] = useState(false);
  const title = t("deck", { count: cards.length });
  return (
    <>
      <button type="button" class={controls.button} onClick={() => setOpen(true)}>
        <Icon path={pile} />
        {title}
      </button>
      {open && (
        <Dialog title={title} wide onClose={() => setOpen(false)}>
          <CardList cards={cards} catalog={catalog} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  title: string;
  side: number;
  members: BattleUnit[];
  company: CompanyView;
  orders: Orders;
  /** The offer that is waiting for a unit. */
  held: number | null;
  catalog: Catalog;
}

export function Company({ title, side, members, company, orders, held, catalog }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  const picked = chosen !== null && chosen < members.length && held === null ? chosen : null;
  const isFile = shapeOf(catalog.field) === "file";
  const canMove = !!orders.find("swap", 0);
  const move = (from: number, to: number) => {
    choose(picked === from ? to : null);
    orders.send(...swapsFor(from, to));
  };

  const member = (unit: BattleUnit, place: number) => {
    const gift = held === null ? undefined : orders.find("take", held, place);
    const { kind, alive, hp, max_hp, statuses, stats } = unit;
    return (
      <button
        type="button"
        class={card.unit}
        data-alive={alive}
        data-target={!!gift}
        data-movable={canMove}
        aria-pressed={picked === place}
        onClick={({ currentTarget }) => {
          if (!gift) return choose(picked === place ? null : place);
          // Enter is to go on from here, and not to pick this unit up.
          currentTarget.blur();
          orders.send(gift);
        }}
        onPointerDown={(event) => canMove && dragToSlot(event, (to) => move(place, to))}
        ref={tip(() => <UnitSheet id={kind} unit={unit} catalog={catalog} />)}
      >
        <Face kind={kind} statuses={statuses} catalog={catalog} />
        {place === 0 && members.length > 1 && <span class={card.sign}>{t("first")}</span>}
        <Bar value={hp} max={max_hp} label={alive ? outOf(hp, max_hp) : t("fallen")} />
        <Gauges stats={notable(stats, catalog)} catalog={catalog} oneRow={!isFile} />
        <Chips unit={unit} catalog={catalog} />
      </button>
    );
  };

  const tools = (place: number) => {
    const sale = orders.find("sell", place);
    const shift = (icon: string, step: number) => (
      <IconButton
        icon={icon}
        label={t(step < 0 ? "moveUp" : "moveBack")}
        disabled={!members[place + step]}
        onClick={() => move(place, place + step)}
      />
    );
    const sell = () => {
      choose(null);
      if (sale) orders.send(sale);
    };
    return (
      <>
        <strong>{catalog.kind(members[place]?.kind ?? "").name}</strong>
        {canMove && shift(LEFT, isFile ? 1 : -1)}
        {canMove && shift(RIGHT, isFile ? -1 : 1)}
        {sale && (
          <button type="button" class={controls.button} onClick={sell}>
            {t("sell")}
            <Gold amount={company.refunds[place] ?? 0} sign="+" />
          </button>
        )}
      </>
    );
  };
  const canSell = orders.choices.some(({ verb }) => verb === "sell");
  const advice = held !== null ? t("pickMember") : canMove && t(canSell ? "arrangeOrSell" : "arrange");
  const { room } = catalog.entries.run;

  return (
    <section class={`${layout.panel} ${styles.company}`} aria-label={title}>
      <header>
        {picked !== null && (canMove || canSell) ? (
          tools(picked)
        ) : (
          <>
            <strong>{title}</strong>
            {canSell && <span>{outOf(members.length, room)}</span>}
            <small class={held === null ? prose.muted : prose.won} role="status">
              {advice}
            </small>
          </>
        )}
        {company.cards.length > 0 && <DeckButton cards={company.cards} catalog={catalog} />}
      </header>
      {members.length === 0 && <p class={prose.muted}>{t("nobodyYet")}</p>}
      <Line
        side={side}
        label=""
        shape={isFile ? "file" : "row"}
        cards={members.map((unit, place) => ({ unit: place, card: member(unit, place) }))}
      />
    </section>
  );
}
