// What the designer has done in the sandbox, and the row of the tests table that says the same.

/** A side, and a place in it from 0. */
export type Seat = [side: number, place: number];

export type Step =
  | { unit: Seat; fact: string; value: number }
  | { unit: Seat; skill: string; on: Seat }
  | { unit: Seat; verb: string; numbers: number[] }
  | { wait: number };

export interface Script {
  sides: string[][];
  steps: Step[];
  luck: string[];
  /** The game's own columns of a test. */
  settings: Record<string, string>;
}

export function selectorOf([side, place]: Seat): string {
  if (place === 0) return side === 0 ? "self" : "target";
  return `${side === 0 ? "ally" : "enemy"}(${place + 1})`;
}

function written(step: Step): string {
  if ("wait" in step) return `wait(${step.wait})`;
  const unit = selectorOf(step.unit);
  if ("verb" in step) return `${step.verb}(${[...step.numbers, unit].join(", ")})`;
  if ("fact" in step) return `set(${unit}.${step.fact}, ${step.value})`;
  return `play(${[step.skill, selectorOf(step.on), ...(unit === "self" ? [] : [unit])].join(", ")})`;
}

/** The steps before the first move only set the scene. */
function firstMove(steps: Step[]): number {
  const at = steps.findIndex((step) => !("fact" in step));
  return at < 0 ? steps.length : at;
}

export function cellsOf({ sides: [first = [], second = []], steps, luck, settings }: Script) {
  const [texts, at] = [steps.map(written), firstMove(steps)];
  return {
    ...settings,
    first: first.join(" "),
    second: second.join(" "),
    given: texts.slice(0, at).join("; "),
    luck: luck.join(" "),
    do: texts.slice(at).join("; "),
  };
}

/** Setting the same number again replaces the last step, as does waiting again. */
export function withStep(script: Script, step: Step): Script {
  const [earlier, last] = [script.steps.slice(0, -1), script.steps.at(-1)];
  if (last && "wait" in last && "wait" in step)
    return { ...script, steps: [...earlier, { wait: last.wait + step.wait }] };
  const again =
    last && "fact" in last && "fact" in step && written({ ...last, value: step.value }) === written(step);
  return { ...script, steps: [...(again ? earlier : script.steps), step] };
}

export const rewound = (script: Script): Script => ({
  ...script,
  steps: script.steps.slice(0, firstMove(script.steps)),
  luck: [],
});

/** A unit joins before the first move, so the moves are made again with it there. */
export const withUnit = (script: Script, side: number, id: string): Script => ({
  ...script,
  sides: script.sides.map((ids, at) => (at === side ? [...ids, id] : ids)),
  luck: [],
});

/** Takes a unit out, or puts another in its place. The scene goes back to before the first move. */
export function without(script: Script, [side, place]: Seat, replacement?: string): Script {
  const steps = rewound(script).steps.flatMap((step): Step[] => {
    if (!("unit" in step) || step.unit[0] !== side || step.unit[1] < place) return [step];
    if (step.unit[1] === place) return [];
    return [replacement ? step : { ...step, unit: [side, step.unit[1] - 1] }];
  });
  const sides = script.sides.map((ids, at) =>
    at === side ? ids.toSpliced(place, 1, ...(replacement ? [replacement] : [])) : ids,
  );
  return { ...script, sides, steps, luck: [] };
}
