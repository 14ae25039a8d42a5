// The replay viewer: the game's own screen, with controls to play, step and seek.

import disk from "icon:save-arrow";
import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import { api } from "../net/http";
import { Reel } from "../net/reel";
import { Refusal } from "../net/refusal";
import { useStore } from "../net/store";
import type { Screening } from "../net/wire";
import { type Explain, Explaining } from "./explaining";
import { saveReplay } from "./files";
import type { Screens } from "./games";
import { GLYPHS, IconButton } from "./Icon";
import { onControl, useKeys } from "./keys";
import { Loading, useLoad } from "./Loading";
import { report } from "./Notices";
import { go, redirect } from "./route";
import { SeatNotes } from "./SeatNotes";
import { loadScreens } from "./screens";
import { verdict } from "./seats";
import { TimedControls } from "./TimedControls";
import { t } from "./text";
import styles from "./transport.module.css";
import { BREATH_MS } from "./turns";

let justOpened: Screening | null = null;

/** It plays from `step` on. */
export function openReplayFile(file: File, step = 0): void {
  api.screenFile(file).then((screening) => {
    justOpened = screening;
    go("replay");
    history.replaceState({ file, step }, "");
  }, report);
}

/** The file stays with its entry in the browser's history, for a reload, unless it has since moved. */
async function screenOpenedFile(): Promise<Screening | null> {
  const [screening, file] = [justOpened, history.state?.file];
  justOpened = null;
  if (screening || !(file instanceof Blob)) return screening;
  const readable = await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => null);
  return readable && api.screenFile(file);
}

function Controls({ reel, id, roundOf }: { reel: Reel; id?: string } & Pick<Screens, "roundOf">) {
  const { shown, playing } = useStore(reel.feed);
  const wanted = useStore(reel.wanted);
  const setWanted = (value: boolean) => reel.wanted.set(value);
  const { game, result, seats } = reel.screening;
  const ended = shown.index === reel.last;
  const running = wanted && !ended;

  useEffect(() => {
    if (!running || playing) return;
    const timer = setTimeout(() => reel.step(), BREATH_MS * 2);
    return () => clearTimeout(timer);
  }, [running, playing, shown]);

  const [at, last] = [shown, reel.frames[reel.last]].map((frame) => roundOf?.(frame?.view));
  const counter =
    at === undefined || last === undefined
      ? t("atStep", { at: reel.position, last: reel.last })
      : t("atRound", { at, last });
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
    <div class={styles.transport}>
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
      <output>{ended && result ? verdict(result, seats, []).text : counter}</output>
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
    const screening = id ? await api.screening(id) : await screenOpenedFile();
    if (!screening) {
      redirect();
      throw new Refusal("no_room");
    }
    const reel = reelOf(screening);
    if (!id && history.state?.step) reel.seek(history.state.step);
    return { reel, screens: await loadScreens(screening.game) };
  }, []);
  const explain = useMemo(
    (): Explain => (event, language) =>
      id ? api.explain(id, event, language) : api.explainFile(history.state?.file, event, language),
    [id],
  );
  const [fault, retry] = useErrorBoundary();
  if (fault) return <Loading load={{ error: asDamage(fault), reload: retry }} />;
  if (!load.value) return <Loading load={load} />;
  const { reel, screens } = load.value;
  const controls = (
    <div class={styles.replayControls}>
      <SeatNotes seats={reel.screening.seats} />
      {reel.screening.tick_rate ? (
        <TimedControls reel={reel} id={id} />
      ) : (
        <Controls reel={reel} id={id} roundOf={screens.roundOf} />
      )}
    </div>
  );
  return (
    <Explaining.Provider value={explain}>
      <screens.Replay reel={reel} controls={controls} />
    </Explaining.Provider>
  );
}
