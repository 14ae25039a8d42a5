// Leaving a match with other people in it is a resignation, so it is asked about first.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { loadCover } from "../shell/games";
import { useLoad } from "../shell/Loading";
import { report } from "../shell/Notices";
import { consequence, GiveUp, unresigned } from "../shell/Resign";
import { dropHold, holdExits, takeExit } from "./exits";
import { t } from "./text";

export function Leaving({ room }: { room: Room }) {
  const state = useStore(room.state);
  const { view } = useStore(room.latest);
  const { value: cover } = useLoad(() => loadCover(state.game), []);
  const [step, setStep] = useState<"playing" | "asking" | "going">("playing");
  const seats = unresigned(state).filter((seat) => !cover?.online?.isOut?.(view, seat));
  const inCompany = state.places.some(({ bot }, seat) => !bot && !state.mine.includes(seat));
  const held = inCompany && !state.over && seats.length > 0 && step !== "going";

  useLayoutEffect(() => {
    if (held) return holdExits(() => setStep("asking"));
    if (step !== "going") dropHold();
  }, [held]);
  if (!held || step !== "asking") return null;

  const leave = async () => {
    setStep("going");
    try {
      await room.resign();
      takeExit();
    } catch (error) {
      report(error);
      setStep("playing");
    }
  };
  return (
    <GiveUp
      title={t("leaveTitle")}
      warning={t("leaveWarning", { consequence: consequence(state, seats[0] ?? 0) })}
      answers={[[t("resignAndLeave"), leave]]}
      onClose={() => setStep("playing")}
    />
  );
}
