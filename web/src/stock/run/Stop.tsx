// A run between its fights: a scene, a choice, a shop or a rest.
import again from "icon:cycle";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { followArrow } from "../../combat/arrows";
import { CodexButton } from "../../combat/codex";
import type { BattleView, RunView } from "../../combat/wire";
import type { Feed, Frame } from "../../net/feed";
import type { Room } from "../../net/room";
import { Store, useStore } from "../../net/store";
import controls from "../../shell/controls.module.css";
import { GamePage } from "../../shell/GamePage";
import { Icon } from "../../shell/Icon";
import { useKeys } from "../../shell/keys";
import layout from "../../shell/layout.module.css";
import type { LiveProps, ReplayedProps } from "../../shell/matchScreens";
import prose from "../../shell/prose.module.css";
import { ResignButton } from "../../shell/Resign";
import { seatNames, waitingFor } from "../../shell/seats";
import { usePacing } from "../../shell/turns";
import { Codex } from "../Codex";
import type { Catalog } from "../catalog";
import { Place } from "../Place";
import { Speech } from "../Speech";
import { GAME, t } from "../text";
import { Company } from "./Company";
import { Offers } from "./Offers";
import { Onwards } from "./Onwards";
import { type Orders, ordersOf, useOrders } from "./orders";
import { Gold, StageIcon } from "./Progress";
import { RunEnding, Standing } from "./results";
import styles from "./stop.module.css";
import { backdropOf, stageOf } from "./trail";

interface Props<F extends Frame> {
  feed: Feed<F>;
  /** A replay has none. */
  room?: Room;
  /** Whose company is shown. */
  side: number;
  names: string[];
  orders: Orders;
  catalog: Catalog;
  /** The way on, or a replay's controls. */
  children: ComponentChildren;
}

function Stop<F extends Frame>({ feed, room, side, names, orders, catalog, children }: Props<F>) {
  const { shown, playing } = useStore(feed);
  // Nothing here is played out, so each update is shown as it comes.
  useLayoutEffect(() => void (playing && feed.finish(playing)), [playing]);
  const view = shown.view as BattleView;
  const run = view.run as RunView;
  const stage = stageOf(run, catalog);
  const company = run.companies[side];
  const members = view.units.filter((unit) => unit.side === side);
  const isOwn = room?.joined.mine.length === 1;
  const holding = useMemo(() => new Store<number | null>(null), [JSON.stringify(run.offers), side]);
  const held = useStore(holding);

  const take = (offer: number) => {
    const only = members.length === 1 && orders.find("take", offer, 0);
    const taking = orders.find("take", offer) ?? only;
    if (!taking) return holding.set(held === offer ? null : offer);
    // With nothing left to take, and nobody to put in order, there is no reason to stay.
    const size = members.length + Number(run.offers[offer]?.table === "units");
    const isDone = run.picks === 1 && run.exits.length <= 1 && size <= 1;
    orders.send(taking, ...(isDone ? [{ verb: "leave" }] : []));
  };
  const reroll = orders.find("reroll");
  useKeys((key, { repeat }) => {
    const offer = Number(key) - 1;
    if (!room || repeat) return false;
    if (key === "Escape") holding.set(null);
    else if (key === "r" && reroll) orders.send(reroll);
    else if (orders.choices.some(({ verb, args }) => verb === "take" && args?.[0] === offer)) take(offer);
    else return followArrow(key, "main button:enabled");
    return true;
  });

  const who = stage.speaker === null ? null : catalog.kind(stage.speaker);
  const isOffering = run.kind === "shop" || run.picks > 0;
  const gifts = (stage.effect || stage.gold > 0) && (
    <p class={prose.won}>
      {stage.effect} {stage.gold > 0 && <Gold amount={stage.gold} sign="+" />}
    </p>
  );
  const chapter = (
    <header class={styles.chapter}>
      <StageIcon stage={stage} catalog={catalog} />
      <h2>{stage.name}</h2>
    </header>
  );
  const scene = (
    <>
      {!who && chapter}
      {(who || stage.text || gifts) && (
        <Speech
          who={who}
          isFoe={!members.some(({ kind }) => kind === stage.speaker) && who?.offered === "second"}
          words={stage.text}
          catalog={catalog}
        >
          {gifts}
        </Speech>
      )}
    </>
  );
  const counter = (
    <>
      <header class={`${layout.panel} ${styles.notice}`} data-alone={!isOffering}>
        {who ? <Icon {...catalog.emblem(who)} /> : <StageIcon stage={stage} catalog={catalog} />}
        <div>
          <h2>{run.picks > 0 ? t("pick", { count: run.picks }) : stage.name}</h2>
          {stage.text && <p>{who ? t("askingOf", { name: who.name, question: stage.text }) : stage.text}</p>}
          {gifts}
        </div>
        {run.kind === "shop" && !!stage.reroll && (
          <button
            type="button"
            class={controls.button}
            disabled={!reroll}
            onClick={() => reroll && orders.send(reroll)}
          >
            <Icon path={again} />
            {t("reroll")}
            <Gold amount={stage.reroll} />
          </button>
        )}
      </header>
      {isOffering && <Offers {...{ run, orders, held, catalog }} onTake={take} />}
    </>
  );
  const buttons = (
    <>
      {room && <ResignButton room={room} />}
      <CodexButton>
        <Codex catalog={catalog} />
      </CodexButton>
    </>
  );

  return (
    <GamePage game={GAME} class={layout.fitted} title={stage.name} subtitle={catalog.title} buttons={buttons}>
      <Place id={backdropOf(run, catalog)} catalog={catalog} tints />
      <main class={styles.stop} data-kind={run.kind} data-update={room?.feed.value.shown.number}>
        <Standing run={run} names={names} catalog={catalog} />
        <div class={styles.counter}>{run.kind === "scene" ? scene : counter}</div>
        <footer class={styles.camp}>
          {company && run.kind !== "scene" && (
            <Company
              title={isOwn ? t("company") : (names[side] ?? "")}
              {...{ side, members, company, orders, held, catalog }}
            />
          )}
          {children}
        </footer>
      </main>
    </GamePage>
  );
}

export function LiveStop({ room, catalog }: LiveProps<Catalog>) {
  const { shown } = useStore(room.feed);
  const { mine } = room.joined;
  const orders = useOrders(room);
  usePacing(room);
  const run = (shown.view as BattleView).run as RunView;
  const side = shown.seat ?? 0;
  const names = seatNames(shown.seats, mine);
  const name = mine.length > 1 ? names[side] : undefined;
  return (
    <>
      <Stop feed={room.feed} {...{ room, side, names, orders, catalog }}>
        <div class={styles.exit}>
          <Onwards
            {...{ run, orders, catalog, name }}
            awaited={shown.result ? null : waitingFor(shown, mine)}
          />
        </div>
      </Stop>
      {shown.result && <RunEnding {...{ room, run, catalog }} result={shown.result} />}
    </>
  );
}

export function ReplayedStop({ reel, controls, catalog }: ReplayedProps<Catalog>) {
  const names = seatNames(reel.screening.seats, []);
  return (
    <Stop feed={reel.feed} side={0} orders={ordersOf([], () => undefined)} {...{ names, catalog }}>
      <div class={`${layout.panel} ${styles.transport}`}>{controls}</div>
    </Stop>
  );
}
