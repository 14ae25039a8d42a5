// The panels that end one of a run's fights, and the run itself.
import skull from "icon:death-skull";
import trophy from "icon:laurels-trophy";
import scales from "icon:scales";
import { BattleResult } from "../../combat/BattleResult";
import { ResultPanel } from "../../combat/ResultPanel";
import type { RunView } from "../../combat/wire";
import type { Room } from "../../net/room";
import type { Ranking } from "../../net/wire";
import { PlayAgain } from "../../shell/PlayAgain";
import prose from "../../shell/prose.module.css";
import { seatNames, verdict, waitingFor } from "../../shell/seats";
import type { Catalog } from "../catalog";
import { t } from "../text";
import { Onwards } from "./Onwards";
import { useOrders } from "./orders";
import { Gold, Purse, Trail } from "./Progress";
import styles from "./stop.module.css";
import { stageOf, stageTitle } from "./trail";

interface Props {
  room: Room;
  run: RunView;
  catalog: Catalog;
  onClose?(): void;
}

/** With `names`, of a run for two, each purse says whose it is. */
export function Standing({ run, names, catalog }: { run: RunView; names: string[]; catalog: Catalog }) {
  return (
    <div class={styles.standing}>
      <Trail run={run} catalog={catalog} />
      {run.companies.map((_, side) => (
        <Purse
          key={side}
          {...{ run, side, catalog }}
          name={run.companies.length > 1 ? names[side] : undefined}
        />
      ))}
    </div>
  );
}

export function FightResult({ room, run, catalog, onClose }: Props) {
  const { shown } = room.feed.value;
  const { mine } = room.joined;
  const orders = useOrders(room);
  const names = seatNames(shown.seats, mine);
  const winner = run.outcome === "draw" ? null : Number(run.outcome === "second");
  const outcome = verdict({ winner, ranks: [0, 0] } as Ranking, shown.seats, mine);
  const { gold, effect } = stageOf(run, catalog);
  const icon = { won: trophy, lost: skull, drawn: scales }[outcome.tone];
  return (
    <ResultPanel room={room} verdict={outcome} icon={icon} onClose={onClose}>
      <p class={prose.muted}>{stageTitle(run, catalog)}</p>
      {outcome.tone === "won" && gold > 0 && <Gold amount={gold} sign="+" />}
      {outcome.tone === "won" && effect && <p>{effect}</p>}
      {outcome.tone === "lost" && <p>{t("lifeLost")}</p>}
      <Standing run={run} names={names} catalog={catalog} />
      <Onwards
        {...{ run, orders, catalog }}
        awaited={waitingFor(shown, mine)}
        name={mine.length > 1 ? names[shown.seat ?? 0] : undefined}
      />
    </ResultPanel>
  );
}

export function RunEnding({ room, result, run, catalog, onClose }: Props & { result: Ranking }) {
  const { seats } = room.feed.value.shown;
  const { mine } = room.joined;
  const wins = run.companies.map(({ wins }) => wins).join(" – ");
  const isThrough = result.winner === 0 && seats.length === 1;
  return (
    <BattleResult
      {...{ room, result, onClose }}
      defeatIcon={skull}
      summary={
        isThrough ? t("runWon", { title: catalog.title }) : t("runOver", { stage: stageTitle(run, catalog) })
      }
      onwards={<PlayAgain room={room} />}
    >
      <p class={prose.won}>{t("fightsWon", { wins })}</p>
      <Standing run={run} names={seatNames(seats, mine)} catalog={catalog} />
    </BattleResult>
  );
}
