// The stock battle screen, for playing and for watching: two teams, the log and a dock.
import type { ComponentChildren } from "preact";
import type { Aiming, Point } from "../combat/aiming";
import { BattleFrame, type BattleProps } from "../combat/BattleFrame";
import { Callout } from "../combat/Callout";
import { usePlayback } from "../combat/playback";
import type { BattleView } from "../combat/wire";
import type { Frame } from "../net/feed";
import { useStore } from "../net/store";
import { Codex } from "./Codex";
import type { Cast } from "./catalog";
import styles from "./field.module.css";
import { productionFor, writeLog } from "./production";
import { Team, UnitCard } from "./Team";
import { t } from "./text";

interface Props<F extends Frame> extends BattleProps<F, Cast> {
  aiming?: Aiming | null;
  /** The unit whose skill is in hand. */
  user?: number;
  onPoint?: Point;
  /** Shown between the teams while nothing is being played. */
  notice?: ComponentChildren;
}

export function Battle<F extends Frame>({ aiming = null, user, onPoint, notice, ...frame }: Props<F>) {
  const { feed, cast } = frame;
  const { catalog } = cast;
  const view = useStore(feed).shown.view as BattleView;
  const playback = usePlayback(feed, catalog, productionFor(view));
  const { round, units, action } = playback.moment;

  const team = (side: number) => (
    <Team side={side} name={cast.sides[side] ?? ""}>
      {units.map(
        (unit, number) =>
          unit.side === side && (
            <UnitCard
              key={number}
              {...{ number, unit, cast, aiming, onPoint }}
              acting={number === (action?.unit ?? user)}
            />
          ),
      )}
    </Team>
  );
  const title = (
    <>
      <h1>{t("round", { round })}</h1>
      <span class={styles.gameTitle}>{catalog.entries.title}</span>
    </>
  );
  return (
    <BattleFrame
      {...frame}
      game="stock"
      playback={playback}
      units={units}
      writeLog={writeLog}
      title={title}
      about={() => t("roundLimit", { last: view.last_round })}
      codex={<Codex catalog={catalog} />}
      side={team}
      strait={action ? <Callout action={action} side={units[action.unit]?.side ?? 0} cast={cast} /> : notice}
    />
  );
}
