// The latest runs, oldest first, each a shaft sunk through the floors.
import star from "icon:round-star";
import { Icon } from "../../../../shell/Icon";
import layout from "../../../../shell/layout.module.css";
import prose from "../../../../shell/prose.module.css";
import { tip } from "../../../../shell/Tooltip";
import { t as shell } from "../../../../shell/text";
import type { Catalog } from "../../catalog";
import type { RunRecord } from "../../wire";
import { t } from "../text";
import { depthText, killerOf } from "../wording";
import { areasTo, everyArea } from "./figures";
import { Plot } from "./Plot";
import styles from "./records.module.css";

const MOST = 30;
const HEIGHT = 230;
const TOP = 20;
const FOOT = 10;
const NARROWEST_SHAFT = 16;
const WIDEST_SHAFT = 56;

export function DepthChart({ runs, catalog }: { runs: RunRecord[]; catalog: Catalog }) {
  const { floors } = catalog.theme;
  const step = (HEIGHT - TOP - FOOT) / everyArea(floors).length;
  const latest = runs
    .slice(0, MOST)
    .map((run, age) => ({ run, number: runs.length - age }))
    .reverse();
  const story = ({ run, number }: (typeof latest)[number]) =>
    [
      t("runNumber", { number }),
      catalog.character(run.character).name,
      depthText(catalog, run),
      run.ending.won ? shell("victory") : killerOf(catalog, run.ending).name,
    ].join(" · ");

  const draw = (width: number) => {
    const named = width > 520;
    const left = named ? 150 : 26;
    const shown = latest.slice(-Math.floor((width - left) / NARROWEST_SHAFT));
    const span = Math.min(WIDEST_SHAFT, (width - left) / shown.length);
    return (
      <>
        {floors.map(({ id, name, areas }, above) => {
          const y = TOP + areasTo(floors, { floor: above + 1, area: 0 }) * step;
          return (
            <g key={id}>
              <rect
                class={styles.stratum}
                y={y}
                width={width}
                height={areas * step - 2}
                rx="4"
                opacity={0.05 + (0.1 * above) / floors.length}
              />
              <text x="8" y={y + (areas * step) / 2 + 3}>
                {named ? name : above + 1}
              </text>
            </g>
          );
        })}
        {shown.map((entry, index) => {
          const { won } = entry.run.ending;
          const [x, y] = [
            left + (index + 0.5) * span,
            TOP + areasTo(floors, entry.run) * step - (won ? 2 : step / 2),
          ];
          return (
            <g
              key={entry.number}
              class={styles.shaft}
              data-won={won}
              transform={`translate(${x})`}
              ref={tip(() => story(entry))}
            >
              <rect x={-span / 2} width={span} height={HEIGHT} fill="transparent" />
              {(span > 24 || (shown.length - 1 - index) % 3 === 0) && (
                <text y="12" text-anchor="middle">
                  {entry.number}
                </text>
              )}
              <path class={styles.stem} d={`M0 ${TOP}V${y}`} />
              {won ? (
                <path
                  class={styles.star}
                  d={star}
                  transform={`translate(-10 ${y - 10}) scale(${20 / 512})`}
                />
              ) : (
                <path class={styles.cross} d={`M-4 ${y - 4}l8 8m0-8l-8 8`} />
              )}
            </g>
          );
        })}
      </>
    );
  };

  return (
    <section class={layout.panel}>
      <header>
        <h2>{t("depths")}</h2>
        <p class={styles.legend}>
          <span class={prose.won}>
            <Icon path={star} /> {shell("victory")}
          </span>
          <span class={prose.lost}>✕ {shell("defeat")}</span>
        </p>
      </header>
      <Plot label={`${t("depths")}: ${latest.map(story).join("; ")}`} height={HEIGHT}>
        {draw}
      </Plot>
    </section>
  );
}
