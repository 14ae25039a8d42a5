// A battle in a replay.
import type { ComponentChildren } from "preact";
import type { Reel } from "../../net/reel";
import layout from "../../shell/layout.module.css";
import { seatNames } from "../../shell/seats";
import type { Edition } from "../edition";
import { Battle } from "./Battle";
import { useCast } from "./cast";
import styles from "./tray.module.css";

interface Props {
  reel: Reel;
  controls: ComponentChildren;
  edition: Edition;
}

export function ReplayedBattle({ reel, controls, edition }: Props) {
  const { seats } = reel.screening;
  const cast = useCast(reel.feed, edition, seatNames(seats, []));
  const dock = () => (
    <footer class={`${styles.tray} ${layout.panel}`} data-watching="true">
      {controls}
    </footer>
  );
  return (
    <Battle feed={reel.feed} {...{ cast, edition, dock }} near={0} named={seats.some(({ name }) => name)} />
  );
}
