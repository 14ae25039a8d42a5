// The battle screen, for playing and for watching: the turn order, two formations, the log and a dock.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BattleBar } from "../../../combat/BattleBar";
import { Callout } from "../../../combat/Callout";
import { LogPanel } from "../../../combat/LogPanel";
import { usePlayback } from "../../../combat/playback";
import type { Feed, Frame } from "../../../net/feed";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { useKeys } from "../../../shell/keys";
import { tip } from "../../../shell/Tooltip";
import { t as shell } from "../../../shell/text";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { t as cover } from "../cover-text";
import { Formation } from "../Formation";
import { GAME } from "../modes";
import { Place } from "../scenery/Place";
import { t } from "../text";
import type { PartyView } from "../wire";
import type { Cast } from "./cast";
import { FighterCard } from "./FighterCard";
import { writeLog } from "./log";
import type { Moment } from "./moment";
import { production } from "./production";
import { TurnOrder } from "./TurnOrder";
import type { Turn } from "./turn";
import "../../../combat/marks.css";
import "./battle.css";
import "./tray.css";

export const titleOf = ({ battle }: PartyView, catalog: Catalog): string =>
  battle === null ? cover("skirmish") : catalog.battleTitle(battle);

function Announcement({ moment: { action, actor, round, fighters }, cast }: { moment: Moment; cast: Cast }) {
  const side = fighters[actor ?? -1]?.side;
  if (action) return <Callout action={action} side={side ?? 0} cast={cast} />;
  return (
    <p class="banner" key={actor ?? `round ${round}`} data-side={side}>
      {actor === null ? t("round", { round }) : shell("turnOf", { name: cast.name(actor) })}
    </p>
  );
}

interface Props<F extends Frame> {
  feed: Feed<F>;
  /** A replay has none. */
  room?: Room;
  cast: Cast;
  /** The side drawn at the bottom. */
  near: number;
  /** Whether to show who commands each side. */
  named?: boolean;
  turn?: Turn | null;
  onPoint?(unit: number | null): void;
  /** Shown between the formations, in place of whose turn it is. */
  hint?: ComponentChildren;
  children: ComponentChildren;
}

export function Battle<F extends Frame>({
  feed,
  room,
  cast,
  near,
  named,
  turn = null,
  onPoint,
  hint,
  children,
}: Props<F>) {
  const { catalog } = cast;
  const { shown, playing } = useStore(feed);
  const { field, canvas, moment, events } = usePlayback(feed, catalog, production);
  const [logOpen, setLogOpen] = useState(false);
  const view = shown.view as PartyView;

  useKeys((key) => {
    if (key !== "s" || !playing) return false;
    feed.finish(playing);
    return true;
  });

  const card = (side: number) => (slot: number) => {
    const fighter = moment.fighters.find((each) => each.side === side && each.slot === slot);
    if (!fighter) return null;
    const acting = fighter.unit === moment.actor || !!moment.action?.partners.includes(fighter.unit);
    return <FighterCard fighter={fighter} cast={cast} acting={acting} turn={turn} onPoint={onPoint} />;
  };
  const formation = (side: number) => (
    <Formation side={side} label={cast.sides[side] ?? ""} far={side !== near} card={card(side)} />
  );
  const title = (
    <span ref={tip(() => t("roundLimit", { last: view.last_round }))}>
      <h1>{t("round", { round: moment.round })}</h1>
      <span class="subtitle">{titleOf(view, catalog)}</span>
    </span>
  );

  return (
    <div
      class="battle"
      data-game={GAME}
      data-near={near}
      data-playing={!!playing}
      data-update={room?.feed.value.shown.number}
    >
      <Place id={view.backdrop} catalog={catalog} />
      <BattleBar
        room={room}
        title={title}
        codex={<Codex catalog={catalog} />}
        logOpen={logOpen}
        onLog={setLogOpen}
      />
      <TurnOrder moment={moment} cast={cast} />
      <main class="field" ref={field}>
        {formation(1 - near)}
        <div class="strait">
          {hint || ((playing || view.actor !== null) && <Announcement moment={moment} cast={cast} />)}
        </div>
        {formation(near)}
        {named &&
          cast.sides.map((name, side) => (
            <bdi key={side} class="commander" data-side={side} data-far={side !== near}>
              {name}
            </bdi>
          ))}
      </main>
      <LogPanel events={events} cast={cast} write={writeLog} open={logOpen} />
      {children}
      <canvas class="effects" aria-hidden="true" tabIndex={-1} ref={canvas} />
    </div>
  );
}
