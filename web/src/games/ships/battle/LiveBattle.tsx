// A battle being played: orders when they are owed here, and otherwise what there is to wait for.
import { useEffect, useState } from "preact/hooks";
import { Hint } from "../../../combat/Hint";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { GLYPHS, Icon } from "../../../shell/Icon";
import { seatNames, waitingFor } from "../../../shell/seats";
import { t as shell } from "../../../shell/text";
import { usePacing } from "../../../shell/turns";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { ShipsView } from "../wire";
import { Battle, useCast } from "./Battle";
import { hintFor } from "./hints";
import { useOrderKeys } from "./keyboard";
import { OrderDock } from "./OrderDock";
import { useOrdering } from "./ordering";
import { Result } from "./Result";

/** On a phone, a ship with more abilities than this needs a taller dock. */
const FEW_ABILITIES = 7;

export function LiveBattle({ room, catalog }: { room: Room; catalog: Catalog }) {
  const { shown, playing } = useStore(room.feed);
  const { mine } = room.joined;
  const paced = room.joined.paced && room.joined.host;
  const view = shown.view as ShipsView;
  const cast = useCast(view, catalog, seatNames(shown.seats, mine));
  const ordering = useOrdering(room, catalog);
  const { paused, toggle } = usePacing(room);
  const [surveying, setSurveying] = useState(false);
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
    strait = <Hint game="ships" text={hint} aside={ordering.canUndo || hasAimed} />;
  else if (ordering && (mine.length > 1 || !ordering.canUndo))
    strait = (
      <p class="banner" key={shown.number} data-side={view.side} role="status">
        {turn}
      </p>
    );
  else if (!playing && shown.waiting.some((seat) => !mine.includes(seat) && !shown.seats[seat]?.bot))
    strait = (
      <p class="banner awaited" data-side={view.side} role="status">
        {waitingFor(shown, mine)}
      </p>
    );
  else if (view.stage === "battle" && !playing && !mine.includes(view.side))
    strait = <p class="muted loading">{waiting}</p>;

  return (
    <Battle
      feed={room.feed}
      room={room}
      cast={cast}
      near={mine.length === 1 ? (mine[0] ?? 0) : 0}
      ordering={ordering}
      strait={strait}
    >
      {ordering ? (
        <OrderDock ordering={ordering} cast={cast} tall={tall} />
      ) : (
        <footer class="dock idle" data-watching={mine.length === 0} data-tall={tall}>
          {paced && !shown.result && (
            <button type="button" class="button" onClick={toggle}>
              <Icon path={paused ? GLYPHS.play : GLYPHS.pause} />
              {shell(paused ? "run" : "pause")}
            </button>
          )}
          {(playing || paced) && !shown.result && (
            <button
              type="button"
              class="button"
              disabled={!playing}
              onClick={() => playing && room.feed.finish(playing)}
            >
              <Icon path={GLYPHS.forward} />
              {t("skip")}
              <kbd>S</kbd>
            </button>
          )}
          {surveying && (
            <button type="button" class="button primary" onClick={() => setSurveying(false)}>
              {t("seeResult")}
            </button>
          )}
        </footer>
      )}
      {shown.result && !surveying && (
        <Result room={room} result={shown.result} cast={cast} onClose={() => setSurveying(true)} />
      )}
    </Battle>
  );
}
