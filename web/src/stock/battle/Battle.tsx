// The battle screen, for playing and for watching: the turn order, each side's zones, the log and a dock.
import type { ComponentChildren } from "preact";
import type { Point } from "../../combat/aiming";
import { BattleFrame, type BattleProps } from "../../combat/BattleFrame";
import frameStyles from "../../combat/battle.module.css";
import { Callout } from "../../combat/Callout";
import { usePlayback } from "../../combat/playback";
import type { Frame } from "../../net/feed";
import { useStore } from "../../net/store";
import { Icon } from "../../shell/Icon";
import { t as shell } from "../../shell/text";
import topBar from "../../shell/top-bar.module.css";
import type { Cast, Edition, Turn } from "../edition";
import { shapeOf } from "../Formation";
import { t } from "../text";
import styles from "./battle.module.css";
import { writeLog } from "./log";
import type { Fighter, Moment } from "./moment";
import { productionFor } from "./production";
import { type Room, Side } from "./Side";
import { hasTurnOrder, TurnOrder } from "./TurnOrder";
import type { Harm } from "./threats";
import { UnitCard } from "./UnitCard";

function Announcement({ moment, cast }: { moment: Moment; cast: Cast }) {
  const { action, actor, round, units, prompted, wave } = moment;
  const side = units[action?.unit ?? actor ?? -1]?.side;
  if (prompted) {
    const entry = cast.catalog.kind(prompted);
    return (
      <p class={frameStyles.callout} key={prompted}>
        <Icon {...cast.catalog.emblem(entry)} />
        <strong>{t("ability", { name: entry.name })}</strong>
      </p>
    );
  }
  if (action) return <Callout action={action} side={side ?? 0} cast={cast} />;
  const turn = actor === null ? t("round", { round }) : shell("turnOf", { name: cast.name(actor) });
  const text = wave === null ? turn : t("wave", { wave });
  return (
    <p class={frameStyles.banner} key={text} data-side={side}>
      {round + (wave ?? 0) > 0 && text}
    </p>
  );
}

interface Props<F extends Frame> extends Omit<BattleProps<F, Cast>, "children"> {
  edition: Edition;
  /** Whether to show who commands each side. */
  named?: boolean;
  turn?: Turn | null;
  harms?: Harm[];
  /** The side whose hand the dock shows. */
  hand?: number | null;
  onPoint?: Point;
  /** Shown between the sides, in place of whose turn it is. */
  notice?: ComponentChildren;
  /** The dock, and whatever covers the battle. */
  dock(moment: Moment): ComponentChildren;
}

export function Battle<F extends Frame>(props: Props<F>) {
  const { edition, named, turn = null, harms = [], hand, onPoint, notice, dock, ...frame } = props;
  const { feed, cast, near } = frame;
  const { catalog } = edition;
  const { shown, playing } = useStore(feed);
  const playback = usePlayback(feed, catalog, productionFor(edition, shown.view));
  const { moment, events } = playback;
  const view = edition.battleOf(shown.view);
  // A run's log is of this fight alone, since its units are numbered afresh in each.
  const earlier = events.findLastIndex(({ type }) => type === "stage") + 1;
  const wave = events.findLastIndex(({ type }) => type === "wave");
  const newcomer = events[wave + 1];
  const cleared = wave < earlier ? 0 : newcomer?.type === "summon" ? newcomer.unit : moment.units.length;
  const hasMana = moment.units.some(({ max_mp }) => max_mp > 0);

  const card = (number: number, room: Room) => {
    const { action, actor } = moment;
    const acting = number === (action?.unit ?? actor ?? turn?.actor) || !!action?.partners.includes(number);
    const fighter = moment.units[number] as Fighter;
    return <UnitCard {...{ number, fighter, cast, edition, acting, room, hasMana, harms, turn, onPoint }} />;
  };
  const zones = (side: number) => (
    <Side
      {...{ side, moment, cast, cleared, card }}
      far={side !== near}
      marks={turn?.marks ?? []}
      holdsHand={side === hand}
    />
  );
  const title = (
    <>
      <h1>{moment.round > 0 ? t("round", { round: moment.round }) : t("lineUp")}</h1>
      <span class={topBar.subtitle}>{edition.title(shown.view)}</span>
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
      game={edition.game}
      class={`${styles.screen} ${hasTurnOrder(catalog) ? styles.ordered : ""}`}
      fieldClass={shapeOf(catalog.field) === "file" ? styles.abreast : undefined}
      playback={{ ...playback, events: events.slice(earlier) }}
      unlogged={earlier}
      units={moment.units}
      writeLog={writeLog}
      title={title}
      about={() => t("roundLimit", { last: view.last_round })}
      codex={edition.codex()}
      above={
        <>
          {edition.place(shown.view)}
          {hasTurnOrder(catalog) && <TurnOrder moment={moment} cast={cast} />}
        </>
      }
      side={zones}
      strait={notice || ((playing || moment.actor !== null) && <Announcement moment={moment} cast={cast} />)}
      overlay={named && commanders}
    >
      {dock(moment)}
    </BattleFrame>
  );
}
