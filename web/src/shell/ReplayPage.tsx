// The replay viewer: the game's own screen, with controls to play, step and seek.

import disk from "icon:save-arrow";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { api } from "../net/http";
import { Reel } from "../net/reel";
import { Refusal } from "../net/refusal";
import { useStore } from "../net/store";
import type { Screening } from "../net/wire";
import { saveReplay } from "./files";
import { loadScreens } from "./games";
import { GLYPHS, IconButton } from "./Icon";
import { onControl, useKeys } from "./keys";
import { Loading, useLoad } from "./Loading";
import { report } from "./Notices";
import { go } from "./route";
import { SeatNotes } from "./SeatNotes";
import { verdict } from "./seats";
import { TimedControls } from "./TimedControls";
import { t } from "./text";
import { BREATH_MS } from "./turns";

let fromFile: Screening | null = null;

export function openReplayFile(file: File): void {
  api.screenFile(file).then((screening) => {
    fromFile = screening;
    go("replay");
  }, report);
}

function Controls({ reel, id }: { reel: Reel; id?: string }) {
  const { shown, playing } = useStore(reel.feed);
  const [wanted, setWanted] = useState(true);
  const { game, result, seats } = reel.screening;
  const ended = shown.index === reel.last;
  const running = wanted && !ended;

  useEffect(() => {
    if (!running || playing) return;
    const timer = setTimeout(() => reel.step(), BREATH_MS * 2);
    return () => clearTimeout(timer);
  }, [running, playing, shown]);

  const toggle = () => {
    if (ended) reel.seek(0);
    setWanted(!running);
  };
  const seek = (index: number) => {
    setWanted(false);
    reel.seek(index);
  };
  const back = () => seek(reel.position - 1);
  const forward = () => {
    setWanted(false);
    reel.step();
  };
  useKeys((key, event) => {
    const action = { ArrowLeft: back, ArrowRight: forward, " ": onControl(event) ? undefined : toggle }[key];
    action?.();
    return !!action;
  });

  return (
    <div class="transport">
      <IconButton icon={GLYPHS.back} label={t("stepBack")} onClick={back} disabled={reel.position === 0} />
      <IconButton
        icon={running ? GLYPHS.pause : GLYPHS.play}
        label={t(running ? "pause" : "run")}
        onClick={toggle}
      />
      <IconButton icon={GLYPHS.forward} label={t("stepOn")} onClick={forward} disabled={ended} />
      <input
        type="range"
        aria-label={t("seek")}
        min={0}
        max={reel.last}
        value={reel.position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <output>{ended && result ? verdict(result, seats, []).text : `${reel.position} / ${reel.last}`}</output>
      {id && <IconButton icon={disk} label={t("saveReplay")} onClick={() => saveReplay(game, id)} />}
    </div>
  );
}

/** A file can hold anything, so whatever goes wrong in showing it is put down to the file. */
const asDamage = (error: unknown) => (error instanceof Refusal ? error : new Refusal("damaged_replay"));

function reelOf(screening: Screening): Reel {
  try {
    return new Reel(screening);
  } catch (error) {
    throw asDamage(error);
  }
}

/** With no `id` it shows the file that was last opened. */
export function ReplayPage({ id }: { id?: string }) {
  const load = useLoad(async () => {
    const screening = id ? await api.screening(id) : fromFile;
    if (!screening) {
      go();
      throw new Refusal("no_room");
    }
    return { reel: reelOf(screening), screens: await loadScreens(screening.game) };
  }, []);
  const [fault, retry] = useErrorBoundary();
  if (fault) return <Loading load={{ error: asDamage(fault), reload: retry }} />;
  if (!load.value) return <Loading load={load} />;
  const { reel, screens } = load.value;
  const Transport = reel.screening.tick_rate ? TimedControls : Controls;
  const controls = (
    <div class="replay-controls">
      <SeatNotes seats={reel.screening.seats} />
      <Transport reel={reel} id={id} />
    </div>
  );
  return <screens.Replay reel={reel} controls={controls} />;
}
