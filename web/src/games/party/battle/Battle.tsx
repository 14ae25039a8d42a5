// The battle screen, for playing and for watching: the turn order, two formations, the log and a dock.

import type { ComponentChildren } from "preact";
import { BattleFrame, type BattleProps } from "../../../combat/BattleFrame";
import battleStyles from "../../../combat/battle.module.css";
import { Callout } from "../../../combat/Callout";
import { usePlayback } from "../../../combat/playback";
import type { Frame } from "../../../net/feed";
import { useStore } from "../../../net/store";
import { t as shell } from "../../../shell/text";
import topBar from "../../../shell/top-bar.module.css";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { t as cover } from "../cover-text";
import { Formation } from "../Formation";
import { GAME } from "../modes";
import { Place } from "../scenery/Place";
import { t } from "../text";
import type { PartyView } from "../wire";
import styles from "./battle.module.css";
import type { Cast } from "./cast";
import { FighterCard } from "./FighterCard";
import { writeLog } from "./log";
import type { Moment } from "./moment";
import { production } from "./production";
import { TurnOrder } from "./TurnOrder";
import type { Turn } from "./turn";

export const titleOf = ({ battle }: PartyView, catalog: Catalog): string =>
  battle === null ? cover("skirmish") : catalog.battleTitle(battle);

function Announcement({ moment: { action, actor, round, fighters }, cast }: { moment: Moment; cast: Cast }) {
  const side = fighters[action?.unit ?? actor ?? -1]?.side;
  if (action) return <Callout action={action} side={side ?? 0} cast={cast} />;
  return (
    <p class={battleStyles.banner} key={actor ?? `round ${round}`} data-side={side}>
      {actor === null ? t("round", { round }) : shell("turnOf", { name: cast.name(actor) })}
    </p>
  );
}

interface Props<F extends Frame> extends BattleProps<F, Cast> {
  /** Whether to show who commands each side. */
  named?: boolean;
  turn?: Turn | null;
  onPoint?(unit: number | null): void;
  /** Shown between the formations, in place of whose turn it is. */
  hint?: ComponentChildren;
}

export function Battle<F extends Frame>({ named, turn = null, onPoint, hint, ...frame }: Props<F>) {
  const { feed, cast, near } = frame;
  const { catalog } = cast;
  const { shown, playing } = useStore(feed);
  const playback = usePlayback(feed, catalog, production);
  const { moment } = playback;
  const view = shown.view as PartyView;

  const card = (side: number) => (slot: number) => {
    const fighter = moment.fighters.find((each) => each.side === side && each.slot === slot);
    if (!fighter) return null;
    const acting =
      fighter.unit === (moment.action?.unit ?? moment.actor) ||
      !!moment.action?.partners.includes(fighter.unit);
    return <FighterCard fighter={fighter} cast={cast} acting={acting} turn={turn} onPoint={onPoint} />;
  };
  const formation = (side: number) => (
    <Formation side={side} label={cast.sides[side] ?? ""} far={side !== near} card={card(side)} />
  );
  const title = (
    <>
      <h1>{t("round", { round: moment.round })}</h1>
      <span class={topBar.subtitle}>{titleOf(view, catalog)}</span>
    </>
  );
  const commanders = cast.sides.map((name, side) => (
    <bdi key={side} class={styles.commander} data-side={side} data-far={side !== near}>
      {name}
    </bdi>
  ));

  return (
    <BattleFrame
      {...frame}
      game={GAME}
      playback={playback}
      units={moment.fighters}
      writeLog={writeLog}
      title={title}
      about={() => t("roundLimit", { last: view.last_round })}
      codex={<Codex catalog={catalog} />}
      above={
        <>
          <Place id={view.backdrop} catalog={catalog} />
          <TurnOrder moment={moment} cast={cast} />
        </>
      }
      side={formation}
      strait={hint || ((playing || view.actor !== null) && <Announcement moment={moment} cast={cast} />)}
      overlay={named && commanders}
    />
  );
}
