// The dock while orders are given: the ship being asked, its actions, and undo, auto and fire.
import cannon from "icon:cannon";
import hourglass from "icon:hourglass";
import sleep from "icon:night-sleep";
import wheel from "icon:ship-wheel";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Cost } from "../../../combat/Cost";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Ability } from "../codex/entries";
import { t } from "../text";
import { conditionOf } from "./condition";
import styles from "./dock.module.css";
import type { Cast } from "./log";
import type { Ordering } from "./ordering";
import type { Question } from "./orders";

interface Props {
  ordering: Ordering;
  cast: Cast;
}

function Prompt({ question, cast }: { question: Question; cast: Cast }) {
  const { ship, slot, aiming, targetsLeft } = question;
  const { slots } = cast.catalog.ship(ship.kind);
  const left = targetsLeft || (aiming && aiming.targets > 1 ? aiming.targets : 0);
  return (
    <>
      <strong>{cast.name(ship.ship)}</strong>
      {slots > 1 && <span class={prose.muted}>{t("slot", { slot: slot + 1, slots })}</span>}
      <span class={styles.ask}>
        {aiming ? t(aiming.aims_at === "ally" ? "pick.ally" : "pick.enemy") : t("pickAction")}
        {left > 0 && ` · ${t("moreTargets", { count: left })}`}
      </span>
      <span class={styles.armedText}>{aiming?.text}</span>
    </>
  );
}

function Actions({ ordering, question, cast: { catalog } }: Props & { question: Question }) {
  const { ship, usable, armed, targetsLeft } = question;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.children[armed ?? 0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [ship.ship, armed]);
  return (
    <div class={styles.actions} ref={list} data-many={ship.abilities.length > 6}>
      {ship.abilities.map((ability, index) => {
        const { id, state, wait, uses } = ability;
        const entry = catalog.ability(id);
        const condition = conditionOf(ability, catalog);
        return (
          <button
            key={`${ship.ship} ${index}`}
            type="button"
            class={styles.action}
            style={{ "--tint": entry.color }}
            aria-disabled={!usable.includes(index)}
            aria-pressed={index === armed}
            onClick={() => ordering.pick(index)}
            onPointerEnter={() => ordering.point(index)}
            onPointerLeave={() => ordering.point(null)}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && ordering.point(index)}
            ref={tip(() => <Ability entry={entry} catalog={catalog} aside={condition} />)}
          >
            <Icon {...catalog.emblem(entry)} />
            <strong>
              {entry.name} <Cost row={`skills.${id}`} uses={uses} catalog={catalog} />
            </strong>
            {state === "cooling" ? (
              <span class={styles.wait}>
                <Icon path={hourglass} />
                {wait}
              </span>
            ) : (
              index < 9 && <kbd>{index + 1}</kbd>
            )}
            <small>
              {state === "ready" ? (
                <>
                  {entry.text} <i>{entry.notes.join(" · ")}</i>
                </>
              ) : (
                condition
              )}
            </small>
          </button>
        );
      })}
      <button
        type="button"
        class={`${styles.action} ${styles.rest}`}
        aria-disabled={targetsLeft > 0}
        onClick={ordering.rest}
        ref={tip(() => t("restText"))}
      >
        <Icon path={sleep} />
        <strong>{t("rest")}</strong>
        <kbd>R</kbd>
        <small>{t("restText")}</small>
      </button>
    </div>
  );
}

function Summary({ ordering, cast: { catalog, sign } }: Props) {
  return (
    <ol class={styles.orderList}>
      {ordering.view.orders.map(({ ship, ability, targets }, index) => (
        <li key={index}>
          <b>{sign(ship)}</b>
          {ability ? <Icon {...catalog.emblem(catalog.ability(ability))} /> : <Icon path={sleep} />}
          {ability ? catalog.ability(ability).name : t("rest")}
          {targets.length > 0 && <b>→ {targets.map(sign).join(" ")}</b>}
        </li>
      ))}
    </ol>
  );
}

export function OrderDock({ ordering, cast, tall }: Props & { tall: boolean }) {
  const { question, canUndo, view } = ordering;
  return (
    <footer
      class={`${styles.dock} ${layout.panel} ${styles.ordering}`}
      data-side={view.side}
      data-tall={tall}
    >
      <p class={styles.prompt} aria-live="polite">
        {question ? (
          <Prompt question={question} cast={cast} />
        ) : (
          <span class={styles.ask}>{t("ordersReady")}</span>
        )}
      </p>
      {question ? (
        <Actions ordering={ordering} question={question} cast={cast} />
      ) : (
        <Summary ordering={ordering} cast={cast} />
      )}
      <div class={styles.commands}>
        <button type="button" class={controls.button} disabled={!canUndo} onClick={ordering.undo}>
          <Icon path={GLYPHS.undo} />
          {t("undo")}
          <kbd>Z</kbd>
        </button>
        <button
          type="button"
          class={controls.button}
          disabled={!question}
          onClick={ordering.auto}
          ref={tip(() => t("autoText"))}
        >
          <Icon path={wheel} />
          {t("auto")}
          <kbd>A</kbd>
        </button>
        <button
          type="button"
          class={`${controls.primary} ${styles.fire}`}
          disabled={!!question}
          onClick={ordering.fire}
        >
          <Icon path={cannon} />
          {t("fire")}
          <kbd>F</kbd>
        </button>
      </div>
    </footer>
  );
}
