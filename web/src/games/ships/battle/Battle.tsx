// The battle screen, for playing and for watching: two fleets, the strait between them, the log and a dock.
import book from "icon:open-book";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Feed, Frame } from "../../../net/feed";
import { useStore } from "../../../net/store";
import { Dialog } from "../../../shell/Dialog";
import { GLYPHS, Icon, IconButton } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import { tip } from "../../../shell/Tooltip";
import { SpeedButton, TopBar } from "../../../shell/TopBar";
import { t as shell } from "../../../shell/text";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { modeTitle } from "../modes";
import { t } from "../text";
import type { ShipsEvent, ShipsView } from "../wire";
import { callSigns } from "./board";
import { cardOf, reveal } from "./director";
import { Fleet } from "./Fleet";
import { LogPanel } from "./LogPanel";
import type { Cast } from "./log";
import { OrderLines } from "./OrderLines";
import type { Ordering } from "./ordering";
import { type Moment, usePlayback } from "./playback";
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
  const ability = cast.catalog.ability(action.ability);
  return (
    <p class="callout" data-side={side}>
      <span>{cast.name(action.unit)}</span>
      <Icon {...cast.catalog.emblem(ability)} />
      <strong>{ability.name}</strong>
    </p>
  );
}

interface Props<F extends Frame> {
  feed: Feed<F>;
  cast: Cast;
  /** The side drawn at the bottom. */
  near: number;
  ordering?: Ordering | null;
  /** What the strait shows while nothing is being played. */
  strait?: ComponentChildren;
  children: ComponentChildren;
}

export function Battle<F extends Frame>({ feed, cast, near, ordering = null, strait, children }: Props<F>) {
  const { shown, playing, history } = useStore(feed);
  const field = useRef<HTMLElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const moment = usePlayback(feed, cast.catalog, field, canvas);
  const [logOpen, setLogOpen] = useState(false);
  const [codexOpen, setCodexOpen] = useState(false);
  const view = shown.view as ShipsView;
  const asked = ordering?.question?.ship.ship;
  const events = history.concat(playing?.events.slice(0, moment.played) ?? []) as ShipsEvent[];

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
  const title = (
    <span ref={tip(() => t("roundLimit", { last: view.last_round }))}>
      <h1>{view.stage === "shop" ? t("shopping") : t("round", { round: moment.round })}</h1>
      <span class="muted mode-name">{modeTitle(view.mode)}</span>
    </span>
  );

  return (
    <div class="battle" data-near={near} data-playing={!!playing}>
      <TopBar title={title}>
        <SpeedButton />
        <span class="log-toggle">
          <IconButton
            icon={GLYPHS.list}
            label={shell("log")}
            pressed={logOpen}
            onClick={() => setLogOpen(!logOpen)}
          />
        </span>
        <IconButton icon={book} label={shell("codex")} onClick={() => setCodexOpen(true)} />
      </TopBar>
      <main class="field" ref={field} data-crowded={moment.ships.length > 16}>
        {fleet(1 - near)}
        <div class="strait">
          {playing && moment.played > 0 && view.stage !== "shop" ? (
            <Announcement moment={moment} cast={cast} />
          ) : (
            strait
          )}
        </div>
        {fleet(near)}
        {ordering && <OrderLines field={field} ordering={ordering} catalog={cast.catalog} />}
      </main>
      <LogPanel events={events} cast={cast} open={logOpen} />
      {children}
      <canvas class="effects" ref={canvas} />
      {codexOpen && (
        <Dialog title={shell("codex")} wide onClose={() => setCodexOpen(false)}>
          <Codex catalog={cast.catalog} />
        </Dialog>
      )}
    </div>
  );
}
