// The count before a match starts or resumes.
import { useEffect } from "preact/hooks";
import { useCountdown } from "../../../live/countdown";
import type { Room } from "../../../net/room";
import { speaker } from "../../../stage/speaker";
import { SOUNDS } from "../sounds";
import { t } from "../text";
import styles from "./play.module.css";

export function Countdown({ room }: { room: Room }) {
  const count = useCountdown(room);
  useEffect(() => {
    if (count !== null) speaker.play(count ? SOUNDS.count : SOUNDS.go);
  }, [count]);
  return count === null ? null : (
    <b key={count} class={styles.count} role="timer">
      {count || t("go")}
    </b>
  );
}
