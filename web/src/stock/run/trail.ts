// Where a run has been, and what lies ahead of it.
import type { RunView, StageEntry } from "../../combat/wire";
import type { Catalog } from "../catalog";
import { t } from "../text";

/** Ahead of the run, a step has every stage that could come at that distance. */
export interface Step {
  when: "past" | "now" | "ahead";
  stages: StageEntry[];
}

export const stageOf = ({ path }: RunView, catalog: Catalog): StageEntry => catalog.stage(path.at(-1) ?? "");

/** A stage that is met again counts once. */
export function stepsOf({ path }: RunView, catalog: Catalog): Step[] {
  const now = path.at(-1) ?? "";
  const seen = new Set(path.slice(0, path.indexOf(now)));
  const steps = [...seen].map((id): Step => ({ when: "past", stages: [catalog.stage(id)] }));
  for (let ids = [now]; ids.length > 0; ) {
    const stages = ids.map(catalog.stage);
    steps.push({ when: ids[0] === now ? "now" : "ahead", stages });
    for (const id of ids) seen.add(id);
    ids = [...new Set(stages.flatMap(({ next }) => next))].filter((id) => !seen.has(id));
  }
  return steps;
}

/** Its name and, in a fight, which fight and wave it is. */
export function stageTitle(run: RunView, catalog: Catalog): string {
  const { name, waves } = stageOf(run, catalog);
  const fights = stepsOf(run, catalog).filter(({ stages }) => stages.some(({ kind }) => kind === "fight"));
  const number = fights.findIndex(({ when }) => when === "now") + 1;
  const isWaved = waves.length > 0 && run.companies.length === 1;
  return [
    name,
    number > 0 && fights.length > 1 && t("fightOf", { number, count: fights.length }),
    isWaved && t("waveOf", { wave: run.wave, count: waves.length + 1 }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A stage that names none is where the one before it was. */
export const backdropOf = (run: RunView | null | undefined, catalog: Catalog): string | null | undefined =>
  run?.path.map((id) => catalog.stage(id).backdrop).findLast(Boolean);
