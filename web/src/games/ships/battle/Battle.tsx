// The battle screen, for playing and for watching: two fleets, the strait between them, the log and a dock.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BattleFrame, type BattleProps } from "../../../combat/BattleFrame";
import battle from "../../../combat/battle.module.css";
import { Callout } from "../../../combat/Callout";
import { usePlayback } from "../../../combat/playback";
import type { Frame } from "../../../net/feed";
import { useStore } from "../../../net/store";
import prose from "../../../shell/prose.module.css";
import { cardOf } from "../../../stage/ground";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { modeTitle } from "../modes";
import { t } from "../text";
import type { ShipsView } from "../wire";
import styles from "./battle.module.css";
import { callSigns } from "./board";
import { Fleet } from "./Fleet";
import { type Cast, writeLog } from "./log";
import { OrderLines } from "./OrderLines";
import type { Ordering } from "./ordering";
import { type Moment, production } from "./production";
import { reveal } from "./scrolling";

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

function Announcement({ moment: { action, round, side, ships }, cast }: { moment: Moment; cast: Cast }) {
  if (!action)
    return (
      <p class={battle.banner} key={round} data-side={side}>
        {t("round", { round })} · {cast.sides[side]}
      </p>
    );
  return (
    <Callout
      action={action}
      side={ships.find(({ ship }) => ship === action.unit)?.side ?? side}
      cast={cast}
    />
  );
}

interface Props<F extends Frame> extends BattleProps<F, Cast> {
  ordering?: Ordering | null;
  /** What the strait shows while nothing is being played. */
  strait?: ComponentChildren;
}

export function Battle<F extends Frame>({ ordering = null, strait, ...frame }: Props<F>) {
  const { feed, cast } = frame;
  const { shown } = useStore(feed);
  const playback = usePlayback(feed, cast.catalog, production(cast.catalog));
  const { field, moment, begun } = playback;
  const view = shown.view as ShipsView;
  const asked = ordering?.question?.ship.ship;

  useLayoutEffect(() => {
    const card = field.current && asked !== undefined && cardOf(field.current, asked);
    if (card) reveal(card);
  }, [asked]);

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
    <>
      <h1>{heading}</h1>
      <span class={`${prose.muted} ${styles.modeName}`}>{modeTitle(view.mode)}</span>
    </>
  );

  return (
    <BattleFrame
      {...frame}
      game="ships"
      playback={playback}
      units={moment.ships}
      writeLog={writeLog}
      title={title}
      about={() => t("roundLimit", { last: view.last_round })}
      codex={<Codex catalog={cast.catalog} />}
      side={fleet}
      strait={begun && view.stage !== "shop" ? <Announcement moment={moment} cast={cast} /> : strait}
      overlay={ordering && <OrderLines field={field} ordering={ordering} catalog={cast.catalog} />}
      fieldClass={styles.field}
      crowded={moment.ships.length > 16}
    />
  );
}
