// How many runs were lost in each area.
import { tip } from "../../../../shell/Tooltip";
import type { Catalog } from "../../catalog";
import type { RunRecord } from "../../wire";
import { t } from "../text";
import { depthText } from "../wording";
import { areasTo, everyArea } from "./figures";
import { Plot } from "./Plot";
import styles from "./records.module.css";

const HEIGHT = 200;
const BASE = HEIGHT - 22;
const TALLEST = BASE - 20;
const ROOM_FOR_TEXT = 26;

export function GraveChart({ losses, catalog }: { losses: RunRecord[]; catalog: Catalog }) {
  const { floors } = catalog.theme;
  const columns = everyArea(floors).map((depth, above) => {
    const count = losses.filter((run) => areasTo(floors, run) === above + 1).length;
    return { ...depth, count, story: `${depthText(catalog, depth)}: ${count}` };
  });
  const most = Math.max(1, ...columns.map(({ count }) => count));
  const stories = columns.filter(({ count }) => count > 0).map(({ story }) => story);
  return (
    <Plot label={`${t("graves")}: ${stories.join("; ")}`} height={HEIGHT}>
      {(width) =>
        columns.map(({ floor, area, count, story }, index) => {
          const [span, tall] = [width / columns.length, Math.max(2, (TALLEST * count) / most)];
          return (
            <g
              key={story}
              transform={`translate(${(index + 0.5) * span})`}
              text-anchor="middle"
              ref={tip(() => story)}
            >
              <rect
                class={styles.grave}
                x={-span * 0.36}
                y={BASE - tall}
                width={span * 0.72}
                height={tall}
                rx="3"
                opacity={count ? 1 : 0.3}
              />
              {count > 0 && (
                <text class={styles.count} y={BASE - tall - 6}>
                  {count}
                </text>
              )}
              {(span >= ROOM_FOR_TEXT || area === 1) && <text y={HEIGHT - 5}>{`${floor}-${area}`}</text>}
            </g>
          );
        })
      }
    </Plot>
  );
}
