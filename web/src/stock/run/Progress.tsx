// How a run stands: its stages in a row, and a company's lives and gold.
import camp from "icon:campfire";
import talk from "icon:chat-bubble";
import heart from "icon:hearts";
import present from "icon:present";
import shop from "icon:shop";
import coins from "icon:two-coins";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RunView, StageEntry } from "../../combat/wire";
import { Icon } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { t } from "../text";
import styles from "./progress.module.css";
import { stepsOf } from "./trail";

const KIND_ICONS = { fight: undefined, scene: talk, choice: present, shop, rest: camp };
/** What the column `icon` holds when it is left blank. */
const UNCHOSEN_ICON = "crossed-swords";
const MOST_HEARTS = 5;

export function StageIcon({ stage, catalog }: { stage: StageEntry; catalog: Catalog }) {
  const emblem = catalog.emblem(stage);
  return <Icon {...emblem} path={(stage.icon === UNCHOSEN_ICON && KIND_ICONS[stage.kind]) || emblem.path} />;
}

export function Trail({ run, catalog }: { run: RunView; catalog: Catalog }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const now = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo((now?.offsetLeft ?? 0) - list.current.clientWidth / 3, 0);
  }, [run.path.length]);
  return (
    <ol class={styles.trail} aria-label={t("trail")} ref={list}>
      {stepsOf(run, catalog).map(({ when, stages }) => {
        const names = stages.map(({ name, kind }) => `${name} (${t(`kind.${kind}`)})`).join(" / ");
        return (
          <li
            key={stages[0]?.id}
            data-when={when}
            data-fight={stages.some(({ kind }) => kind === "fight")}
            aria-current={when === "now" ? "step" : undefined}
            ref={tip(() => names)}
          >
            {stages.slice(0, 2).map((stage) => (
              <StageIcon key={stage.id} stage={stage} catalog={catalog} />
            ))}
            <span class={prose.unseen}>{names}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** Lives are left out of a run that has one, and gold of one that has none. */
export function Purse({
  run,
  side,
  name,
  catalog,
}: {
  run: RunView;
  side: number;
  name?: string;
  catalog: Catalog;
}) {
  const { lives = 0, gold = 0 } = run.companies[side] ?? {};
  const { lives: most, stages } = catalog.entries.run;
  const hasGold = stages.some((stage) => stage.gold > 0);
  if (most === 1 && !hasGold) return null;
  const hearts = Array.from({ length: most > MOST_HEARTS ? 1 : most }, (_, at) => (
    <i key={at} data-lost={at >= lives}>
      <Icon path={heart} />
    </i>
  ));
  return (
    <p class={styles.purse} data-side={side}>
      {name && <bdi class={prose.clipped}>{name}</bdi>}
      {most > 1 && (
        <span role="img" aria-label={t("lives", { lives })} ref={tip(() => t("lives", { lives }))}>
          {hearts}
          {most > MOST_HEARTS && lives}
        </span>
      )}
      {hasGold && <Gold amount={gold} key={gold} />}
    </p>
  );
}

export function Gold({ amount, sign = "" }: { amount: number; sign?: string }) {
  return (
    <b class={styles.gold} role="img" aria-label={t("gold", { gold: `${sign}${amount}` })}>
      <Icon path={coins} />
      {sign}
      {amount}
    </b>
  );
}
