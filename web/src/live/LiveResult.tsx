// The result of a real-time match. It can be put away, to look at the field, and brought back.
import skull from "icon:broken-skull";
import trophy from "icon:trophy-cup";
import type { ComponentChildren } from "preact";
import { ResultPanel } from "../combat/ResultPanel";
import type { Room } from "../net/room";
import type { Ranking } from "../net/wire";
import controls from "../shell/controls.module.css";
import { onControl, useKeys } from "../shell/keys";
import type { Verdict } from "../shell/seats";
import { t } from "./text";

/** What a game's own result is given. */
export interface ResultProps<Show> {
  room: Room;
  show: Show;
  result: Ranking;
  onClose(): void;
}

interface Props {
  room: Room;
  verdict: Verdict;
  /** Whether it has a trophy over it, or a skull. */
  good: boolean;
  /** What Enter does, for those who played. */
  onAgain(): unknown;
  onwards: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function LiveResult({ good, onAgain, ...panel }: Props) {
  useKeys((key, event) => {
    const wanted = key === "Enter" && !onControl(event) && panel.room.state.value.mine.length > 0;
    if (wanted) void onAgain();
    return wanted;
  });
  return <ResultPanel {...panel} icon={good ? trophy : skull} />;
}

export function ResultsButton(props: { class?: string; onClick(): void }) {
  return (
    <button type="button" class={`${controls.button} ${props.class}`} onClick={props.onClick}>
      {t("results")}
    </button>
  );
}
