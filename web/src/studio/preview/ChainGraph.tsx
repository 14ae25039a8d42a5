// A skill's chain as a graph. Each step leads to its row, and lights up while it plays.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { tip } from "../../shell/Tooltip";
import { reducedMotion } from "../../stage/motion";
import type { Step } from "../../stage/staging";
import type { Spot } from "../bench";
import { t } from "../text";
import type { Chain } from "../wire";
import { layOut, linksOf } from "./graph";
import styles from "./preview.module.css";

interface Props {
  chain: Chain;
  skill: Spot;
  active: Step[];
  onJump(spot: Spot): void;
}

const NODE = { width: 116, height: 34 };
const PITCH = { x: 122, y: 52 };

export function ChainGraph({ chain, skill, active, onJump }: Props) {
  const places = useMemo(() => layOut(chain), [chain]);
  const view = useRef<HTMLElement>(null);
  const latest = active.at(-1);
  useLayoutEffect(() => {
    const step = [...(view.current?.querySelectorAll<HTMLElement>('[data-active="true"]') ?? [])].at(-1);
    if (!view.current || !step || view.current.matches(":hover")) return;
    const top = step.offsetTop + NODE.height - view.current.clientHeight / 2;
    view.current.scrollTo({ top, behavior: reducedMotion() ? "instant" : "smooth" });
  }, [latest]);
  if (chain.steps.length === 0) return <p class={styles.note}>{t("noChain")}</p>;
  const reach = Math.max(...places.map(({ across }) => across));
  const width = reach * 2 * PITCH.x + NODE.width;
  const height = Math.max(...places.map(({ tier }) => tier)) * PITCH.y + NODE.height;
  const corner = (node: number) => ({
    left: ((places[node]?.across ?? 0) + reach) * PITCH.x,
    top: (places[node]?.tier ?? 0) * PITCH.y,
  });
  const box = (node: number) => ({ ...corner(node), ...NODE });
  const pixels = (node: number) =>
    Object.fromEntries(Object.entries(box(node)).map(([name, value]) => [name, `${value}px`]));

  return (
    <section class={styles.chain} ref={view} aria-label={t("chain")}>
      <div style={{ width: `${width}px`, height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          {linksOf(chain).map(({ from, to, delay }, index) => {
            const [x1, y1] = [corner(from).left + NODE.width / 2, corner(from).top + NODE.height];
            const [x2, y2] = [corner(to).left + NODE.width / 2, corner(to).top];
            // A link that passes other tiers would hide behind the steps in its line, so it bows out.
            const bow = y2 - y1 > PITCH.y && Math.abs(x2 - x1) < PITCH.x ? NODE.width * 0.9 : 0;
            const bend = bow ? 8 : (y2 - y1) / 2;
            return (
              <g key={index}>
                <path
                  d={`M${x1} ${y1}C${x1 + bow} ${y1 + bend} ${x2 + bow} ${y2 - bend} ${x2} ${y2}m-3-4l3 4 3-4`}
                />
                {delay > 0 && (
                  <text x={x2 + 8} y={y2 - 3}>
                    +{delay}
                  </text>
                )}
              </g>
            );
          })}
        </svg>
        <button
          type="button"
          style={pixels(0)}
          aria-description={t("goTo", { table: skill.table, id: skill.id ?? "" })}
          onClick={() => onJump({ ...skill, column: "show" })}
        >
          <b>{skill.id}</b>
          <span>{skill.table}</span>
        </button>
        {chain.steps.map(({ table, id, name, hit, times }, index) => (
          <button
            key={index}
            type="button"
            style={pixels(index + 1)}
            data-table={table}
            data-active={active.some((step) => step.table === table && step.id === id)}
            aria-description={t("goTo", { table, id })}
            onClick={() => onJump({ table, id })}
            ref={tip(
              () => `${id}: ${t("seconds", { time: times.map((time) => time.toFixed(2)).join(", ") })}`,
            )}
          >
            <b>
              {hit && "◆ "}
              {id}
            </b>
            <span>{[table, name].filter(Boolean).join(" · ")}</span>
          </button>
        ))}
        <p style={pixels(chain.steps.length + 1)}>over</p>
      </div>
    </section>
  );
}
