// A battle being played: orders when they are owed here, and otherwise what there is to wait for.
import { useEffect, useState } from "preact/hooks";
import battleStyles from "../../../combat/battle.module.css";
import { Hint } from "../../../combat/Hint";
import { Awaited, Interlude, useLiveBattle } from "../../../combat/liveBattle";
import type { Room } from "../../../net/room";
import prose from "../../../shell/prose.module.css";
import { seatNames } from "../../../shell/seats";
import { t as shell } from "../../../shell/text";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { ShipsView } from "../wire";
import { Battle, useCast } from "./Battle";
import styles from "./dock.module.css";
import { hintFor } from "./hints";
import { useOrderKeys } from "./keyboard";
import { OrderDock } from "./OrderDock";
import { useOrdering } from "./ordering";
import { Result } from "./Result";

/** On a phone, a ship with more abilities than this needs a taller dock. */
const FEW_ABILITIES = 7;

export function LiveBattle({ room, catalog }: { room: Room; catalog: Catalog }) {
  const battle = useLiveBattle(room);
  const { shown, playing, paused } = battle;
  const { mine } = room.joined;
  const view = shown.view as ShipsView;
  const cast = useCast(view, catalog, seatNames(shown.seats, mine));
  const ordering = useOrdering(room, catalog);
  const [hasAimed, setHasAimed] = useState(false);
  const aiming = typeof ordering?.aimedAt === "number";
  useEffect(() => setHasAimed(!!ordering && (hasAimed || aiming)), [aiming, !ordering]);
  useOrderKeys(ordering, catalog);
  useEffect(() => {
    if (ordering) speaker.play(JINGLES.bell);
  }, [!ordering]);

  const name = cast.sides[view.side] ?? "";
  const tall = view.ships.some(
    ({ side, abilities }) => mine.includes(side) && abilities.length > FEW_ABILITIES,
  );
  const hint = ordering && hintFor(ordering);
  const turn = mine.length > 1 ? shell("turnOf", { name }) : shell("yourTurn");
  const waiting = paused ? t("paused") : t("thinking", { name });
  let strait = null;
  // A target's tooltip opens over the strait, so a hint makes way once the player has aimed.
  if (hint && mine.length === 1)
    strait = (
      <Hint key={hint} game="ships" aside={ordering.canUndo || hasAimed}>
        {hint}
      </Hint>
    );
  else if (ordering && (mine.length > 1 || !ordering.canUndo))
    strait = (
      <p class={battleStyles.banner} key={shown.number} data-side={view.side} role="status">
        {turn}
      </p>
    );
  else if (battle.awaited) strait = <Awaited battle={battle} side={view.side} />;
  else if (view.stage === "battle" && !playing && !mine.includes(view.side))
    strait = <p class={`${prose.muted} ${prose.loading}`}>{waiting}</p>;

  return (
    <Battle feed={room.feed} room={room} cast={cast} near={battle.near} ordering={ordering} strait={strait}>
      {ordering ? (
        <OrderDock ordering={ordering} cast={cast} tall={tall} />
      ) : (
        <footer class={`${styles.dock} ${styles.idle}`} data-watching={mine.length === 0} data-tall={tall}>
          <Interlude
            battle={battle}
            skip={(!!playing || battle.paced) && { label: t("skip"), disabled: !playing }}
            seeResult={t("seeResult")}
          />
        </footer>
      )}
      {shown.result && !battle.surveying && (
        <Result room={room} result={shown.result} cast={cast} onClose={() => battle.survey(true)} />
      )}
    </Battle>
  );
}
