// The board, and beside it the room at hand or the ways on from it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "./Board";
import { Dossier } from "./Dossier";
import dossier from "./dossier.module.css";
import { Encounter } from "./Encounter";
import { bearingOf, isEngaged, ROOMS } from "./rooms";
import styles from "./run.module.css";
import { useTable } from "./table";

const ARROWS: Record<string, string> = { right: "→", down: "↓" };

export function Explore({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { moment, hand } = table;
  const [pointed, point] = useState<number | null>(null);
  const engaged = isEngaged(table);
  const arrow = (at: number) => ARROWS[bearingOf(at, moment.at)];
  const ways = hand.busy || moment.stage !== "move" ? [] : ROOMS.filter(arrow);
  const known = moment.rooms.some(({ at }) => at === pointed);
  const read =
    pointed !== null && pointed !== moment.at && known && !ways.includes(pointed) ? [pointed] : null;
  return (
    <div class={styles.explore} data-engaged={engaged}>
      <Board onPoint={point} />
      <div class={styles.exploreSide}>
        {engaged ? (
          <Encounter key={moment.at} />
        ) : (
          (read ?? ways).map((at) => (
            <Dossier key={at} at={at}>
              {ways.includes(at) && (
                <span class={dossier.dossierWay} data-pointed={at === pointed}>
                  {arrow(at)}
                </span>
              )}
            </Dossier>
          ))
        )}
      </div>
      {children}
    </div>
  );
}
