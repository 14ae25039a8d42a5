// A turn of one command: the skill in hand, where it points, and what it would do.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { Store, useStore } from "../net/store";
import type { WireCommand } from "../net/wire";
import { useLoad } from "../shell/Loading";
import { report } from "../shell/Notices";
import { JINGLES } from "../stage/jingles";
import { speaker } from "../stage/speaker";
import { type Aim, aimOf, marksOf } from "./aims";
import type { Forecast } from "./wire";

export interface Aiming<A extends Aim = Aim> {
  aims: A[];
  /** The skill in hand. It may be one that isn't ready, held so as to read why. */
  armed: number;
  marks: number[];
  aim?: A;
  forecast?: Forecast;
  arm(skill: number): void;
  /** A finger can't hover, so its first press only points. */
  press(unit: number, byFinger: boolean): void;
  use(): void;
  /** Answers with any of the seat's choices. */
  send(command: WireCommand): void;
}

export type Point = (unit: number | null) => void;

interface Setup<A> {
  /** The moves of the update on screen. Each must keep its identity for as long as that is shown. */
  aims: A[];
  skillCount: number;
  commandOf(aim: A): WireCommand;
  /** Whether a bot answers for the player. */
  auto: boolean;
  /** The skill in hand at first, if not the first that has a move. */
  armed?: number;
  /** Names a decision that lasts through several updates. */
  decision?: string;
}

/** `aiming` is null while nothing is owed at this screen. */
export function useAiming<A extends Aim>(
  room: Room,
  { aims, skillCount, commandOf, auto, armed: first, decision }: Setup<A>,
): { aiming: Aiming<A> | null; point: Point } {
  const { shown, playing } = useStore(room.feed);
  const [pointed, point] = useState<number | null>(null);
  const draft = useMemo(
    () => new Store({ armed: first ?? aims[0]?.skill ?? 0, tapped: null as number | null, sent: false }),
    [decision ?? shown.number],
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

  const owed = seat !== null && !auto;
  const aim = owed ? aimOf(aims, armed, tapped ?? pointed) : undefined;
  const { value: seen } = useLoad(async () => {
    if (!aim || seat === null) return null;
    return { aim, forecast: (await room.preview(seat, [commandOf(aim)])).outcomes as Forecast };
  }, [aim]);
  if (!owed) return { aiming: null, point };

  const marks = marksOf(aims, armed);
  const aiming: Aiming<A> = {
    aims,
    armed,
    marks,
    aim,
    forecast: seen?.aim === aim ? seen?.forecast : undefined,
    arm(skill) {
      if (skill >= skillCount) return;
      speaker.play(JINGLES.tick);
      draft.patch({ armed: skill });
    },
    press(unit, byFinger) {
      const meant = marks.includes(unit) && aimOf(aims, armed, unit);
      if (!meant) return;
      if (byFinger && meant !== aim) draft.patch({ tapped: unit });
      else send([commandOf(meant)]);
    },
    use: () => aim && send([commandOf(aim)]),
    send: (command) => send([command]),
  };
  return { aiming, point };
}

/** The attributes with which a unit's card is pointed at and pressed. */
export function useTarget(unit: number, aiming: Aiming | null, point?: Point) {
  const byFinger = useRef(false);
  const marked = !!aiming?.marks.includes(unit);
  const listeners: JSX.IntrinsicElements["button"] = {
    onPointerDown({ pointerType }) {
      byFinger.current = pointerType === "touch";
    },
    onClick: ({ detail }) => aiming?.press(unit, byFinger.current && detail > 0),
    onPointerEnter: ({ pointerType }) => pointerType !== "touch" && point?.(unit),
    onPointerLeave: () => point?.(null),
    onFocus: (event) => event.currentTarget.matches(":focus-visible") && point?.(unit),
    onBlur: (event) => event.currentTarget.matches(":hover") || point?.(null),
  };
  return {
    ...listeners,
    "data-unit": unit,
    "data-target": marked,
    "data-area": !!aiming?.aim?.area.includes(unit),
    tabIndex: marked ? 0 : -1,
  };
}
