// The keys of a run, and its main action, which a press during an animation hurries or waits for.
import { useLayoutEffect, useRef } from "preact/hooks";
import { onControl, useKeys } from "../../../shell/keys";
import { mainOf, pressDie, pressRoom, pressSkill } from "./intents";
import { questionOf } from "./question";
import { isPeeking } from "./rooms";
import { eventAt, type Table } from "./table";

export const SKILL_KEYS = ["q", "e"];
const WAYS: Record<string, string> = {
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowUp: "up",
};

/**
 * Returns the press. Early in an animation it skips to the end; in the tail it counts for what comes next.
 * The second half of a double click only ever skips.
 */
export function useMainAction(table: Table, skip: () => void): (doubled?: boolean) => void {
  const { hand, moment } = table;
  const waiting = useRef(false);
  const act = () => {
    const order = mainOf(table)?.order;
    if (order) hand.send(...order);
  };
  useLayoutEffect(() => {
    if (hand.busy || !waiting.current) return;
    waiting.current = false;
    act();
  });
  return (doubled) => {
    if (doubled) skip();
    else if (!hand.busy) act();
    else if (moment.tail) waiting.current = true;
    else skip();
  };
}

function pressNumber(table: Table, index: number): void {
  const { hand, moment } = table;
  const question = questionOf(table);
  const event = eventAt(table);
  const order = question?.answers[index]?.order;
  const [offer, ware] = [event?.offers[index], event?.wares[index]];
  if (question) order && hand.send(...order);
  else if (isPeeking(table)) pressRoom(table, index);
  else if (moment.foe) pressDie(table, index);
  else if (moment.stage === "offer" && offer) hand.send("choose", offer);
  else if (moment.stage === "shop" && ware) hand.send("buy", ware);
}

export function useRunKeys(table: Table, main: () => void, pause?: () => void): void {
  const { hand, moment, asking, ask } = table;
  useKeys((key, event) => {
    if (hand.watching) return false;
    const skill = moment.hero.skills[SKILL_KEYS.indexOf(key)];
    const way = WAYS[key];
    let press: (() => void) | undefined;
    if (key === "Escape") press = asking ? () => ask(null) : pause;
    else if (key === " " || key === "Enter") {
      const first = asking && questionOf(table)?.answers.find(({ order }) => hand.can(...order));
      if (!onControl(event)) press = first ? () => hand.send(...first.order) : main;
    } else if (way && moment.stage === "outcome" && !hand.busy)
      press = () => hand.send("shift", way === "up" || way === "left" ? -1 : 1);
    else if (way) press = () => hand.send("move", way);
    else if (skill) press = () => pressSkill(table, skill.id);
    else if (/^[1-9]$/.test(key)) press = () => pressNumber(table, Number(key) - 1);
    // A key held down mustn't play the run by itself.
    if (!event.repeat) press?.();
    return !!press;
  });
}
