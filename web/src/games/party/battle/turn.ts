// The turn owed at this screen: the skill in hand, where it points, and what it would do.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { Store, useStore } from "../../../net/store";
import type { WireCommand } from "../../../net/wire";
import { useLoad } from "../../../shell/Loading";
import { report } from "../../../shell/Notices";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import type { Aim, FighterView, Forecast, PartyView } from "../wire";
import { aimOf, commandOf, marksOf } from "./aims";

export interface Turn {
  view: PartyView;
  actor: FighterView;
  /** An index into the actor's skills. It may be one that isn't ready, held so as to read why. */
  armed: number;
  marks: number[];
  aim?: Aim;
  partners: number[];
  forecast?: Forecast;
  arm(skill: number): void;
  /** A finger can't hover, so its first press only points. */
  press(unit: number, byFinger: boolean): void;
  use(): void;
}

/** `turn` is null while nothing is owed, or while `auto` answers for the player. */
export function useTurn(room: Room, auto: boolean): { turn: Turn | null; point(unit: number | null): void } {
  const { shown, playing } = useStore(room.feed);
  const view = shown.view as PartyView;
  const [pointed, point] = useState<number | null>(null);
  const draft = useMemo(
    () => new Store({ armed: view.aims[0]?.skill ?? 0, tapped: null as number | null, sent: false }),
    [shown.number],
  );
  const { armed, tapped, sent } = useStore(draft);
  const seat = !playing && !sent && shown.choices.length > 0 ? shown.seat : null;

  function send(commands: WireCommand[]): void {
    if (seat === null || draft.value.sent) return;
    draft.patch({ sent: true });
    room.command(seat, commands).catch((error) => {
      report(error);
      draft.patch({ sent: false });
    });
  }

  useEffect(() => {
    if (!auto || seat === null) return;
    let wanted = true;
    room.suggest(seat, []).then(
      (commands) => wanted && send(commands),
      (error) => wanted && report(error),
    );
    return () => {
      wanted = false;
    };
  }, [auto, seat, draft]);

  const actor = seat === null || auto ? undefined : view.fighters[view.actor ?? -1];
  const aim = actor && aimOf(view.aims, armed, tapped ?? pointed);
  const { value: seen } = useLoad(async () => {
    if (!aim || seat === null) return null;
    return { aim, forecast: (await room.preview(seat, [commandOf(aim)])).outcomes as Forecast };
  }, [aim]);
  if (!actor) return { turn: null, point };

  const marks = marksOf(view.aims, armed);
  const turn: Turn = {
    view,
    actor,
    armed,
    marks,
    aim,
    partners: view.aims.find(({ skill }) => skill === armed)?.partners ?? [],
    forecast: seen?.aim === aim ? seen?.forecast : undefined,
    arm(skill) {
      if (!actor.skills[skill]) return;
      speaker.play(JINGLES.tick);
      draft.patch({ armed: skill });
    },
    press(unit, byFinger) {
      const meant = marks.includes(unit) && aimOf(view.aims, armed, unit);
      if (!meant) return;
      if (byFinger && meant !== aim) draft.patch({ tapped: unit });
      else send([commandOf(meant)]);
    },
    use: () => aim && send([commandOf(aim)]),
  };
  return { turn, point };
}
