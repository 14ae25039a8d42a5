// The battle screen, for playing and for watching: two fleets, the strait between them, the log and a dock.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BattleBar } from "../../../combat/BattleBar";
import { Callout } from "../../../combat/Callout";
import { LogPanel } from "../../../combat/LogPanel";
import { usePlayback } from "../../../combat/playback";
import type { Feed, Frame } from "../../../net/feed";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { useKeys } from "../../../shell/keys";
import { tip } from "../../../shell/Tooltip";
import { cardOf } from "../../../stage/ground";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { modeTitle } from "../modes";
import { t } from "../text";
import type { ShipsView } from "../wire";
import { callSigns } from "./board";
import { Fleet } from "./Fleet";
import { type Cast, writeLog } from "./log";
import { OrderLines } from "./OrderLines";
import type { Ordering } from "./ordering";
import { type Moment, production } from "./production";
import { reveal } from "./scrolling";
import "../../../combat/battle.css";
import "../../../combat/card.css";
import "../../../combat/marks.css";
import "./battle.css";
import "./card.css";
import "./card-marks.css";

export function useCast({ ships }: ShipsView, catalog: Catalog, sides: string[]): Cast {
  return useMemo(() => {
    const signs = callSigns(ships);
    const kinds = new Map(ships.map(({ ship, kind }) => [ship, kind]));
    const sign = (ship: number) => signs.get(ship) ?? "?";
    return {
      catalog,
      sides,
      sign,
      name: (ship) => `${sign(ship)} ${catalog.ship(kinds.get(ship) ?? "").name}`,
    };
  }, [catalog, ships.length, sides.join()]);
}

function Announcement({ moment: { action, round, side }, cast }: { moment: Moment; cast: Cast }) {
  if (!action)
    return (
      <p class="banner" key={round} data-side={side}>
        {t("round", { round })} · {cast.sides[side]}
      </p>
    );
  return <Callout action={action} side={side} cast={cast} />;
}

interface Props<F extends Frame> {
  feed: Feed<F>;
  /** A replay has none. */
  room?: Room;
  cast: Cast;
  /** The side drawn at the bottom. */
  near: number;
  ordering?: Ordering | null;
  /** What the strait shows while nothing is being played. */
  strait?: ComponentChildren;
  children: ComponentChildren;
}

export function Battle<F extends Frame>({
  feed,
  room,
  cast,
  near,
  ordering = null,
  strait,
  children,
}: Props<F>) {
  const { shown, playing } = useStore(feed);
  const { field, canvas, moment, begun, events } = usePlayback(feed, cast.catalog, production(cast.catalog));
  const [logOpen, setLogOpen] = useState(false);
  const view = shown.view as ShipsView;
  const asked = ordering?.question?.ship.ship;

  useLayoutEffect(() => {
    const card = field.current && asked !== undefined && cardOf(field.current, asked);
    if (card) reveal(card);
  }, [asked]);
  useKeys((key) => {
    if (key !== "s" || !playing) return false;
    feed.finish(playing);
    return true;
  });

  const fleet = (side: number) => (
    <Fleet
      side={side}
      ships={moment.ships.filter((ship) => ship.side === side)}
      cast={cast}
      active={view.stage === "battle" && moment.side === side}
      acting={asked ?? moment.action?.unit}
      ordering={ordering}
    />
  );
  let heading = t("round", { round: moment.round });
  if (view.stage === "shop") heading = t("shopping");
  else if (moment.ships.length === 0) heading = t("neverSailed");
  const title = (
    <span ref={tip(() => t("roundLimit", { last: view.last_round }))}>
      <h1>{heading}</h1>
      <span class="muted mode-name">{modeTitle(view.mode)}</span>
    </span>
  );

  return (
    <div class="battle" data-near={near} data-playing={!!playing} data-update={room?.feed.value.shown.number}>
      <BattleBar
        room={room}
        title={title}
        codex={<Codex catalog={cast.catalog} />}
        logOpen={logOpen}
        onLog={setLogOpen}
      />
      <main class="field ships-field" ref={field} data-crowded={moment.ships.length > 16}>
        {fleet(1 - near)}
        <div class="strait">
          {begun && view.stage !== "shop" ? <Announcement moment={moment} cast={cast} /> : strait}
        </div>
        {fleet(near)}
        {ordering && <OrderLines field={field} ordering={ordering} catalog={cast.catalog} />}
      </main>
      <LogPanel events={events} cast={cast} write={writeLog} open={logOpen} />
      {children}
      <canvas class="effects" aria-hidden="true" tabIndex={-1} ref={canvas} />
    </div>
  );
}
