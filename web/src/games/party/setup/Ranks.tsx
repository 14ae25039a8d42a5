// The editor of a skirmish's two formations.

import dice from "icon:rolling-dices";
import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import { followArrow } from "../../../combat/arrows";
import cardStyles from "../../../combat/card.module.css";
import { Choice } from "../../../shell/Choice";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon, IconButton } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import layout from "../../../shell/layout.module.css";
import { readNumber } from "../../../shell/numbers";
import prose from "../../../shell/prose.module.css";
import { botName } from "../../../shell/seats";
import { tip } from "../../../shell/Tooltip";
import { clamp } from "../../../stage/geometry";
import formationStyles from "../../../stock/formation.module.css";
import styles from "../campaign/muster.module.css";
import type { Catalog } from "../catalog";
import { Face } from "../Face";
import { Formation, SLOTS } from "../Formation";
import { Roster } from "../Roster";
import { t } from "../text";
import { isManned, NOBODY, type Pick, type Plan } from "./plan";
import setup from "./setup.module.css";

const LEAST_FACTOR = 0.01;

const replaced = <T,>(list: T[], at: number, value: T) =>
  list.map((old, index) => (index === at ? value : old));

interface Props {
  plan: Plan;
  catalog: Catalog;
  /** Without these it doesn't ask who commands, which a room's seats decide. */
  bots?: string[];
  amend(changes: Partial<Plan>): void;
  /** What the button that accepts the plan says, and does. */
  action: string;
  onAccept(): void;
}

export function Ranks({ plan, catalog, bots, amend, action, onAccept }: Props) {
  const { characters, backdrops, skirmish } = catalog.entries;
  const [at, setAt] = useState({ side: 0, slot: 0 });
  const picks = plan.formations[at.side] ?? [];
  const pick = picks[at.slot] ?? NOBODY;
  useKeys(
    (key, { target }) =>
      !(target instanceof HTMLSelectElement) && followArrow(key, `.${formationStyles.slot} button`),
  );

  const field = (side: number, formation: Pick[]) =>
    amend({ formations: replaced(plan.formations, side, formation) });
  const put = (changes: Partial<Pick>) => field(at.side, replaced(picks, at.slot, { ...pick, ...changes }));
  const anyone = () => ({
    ...NOBODY,
    character: characters[Math.floor(Math.random() * characters.length)]?.id ?? "",
  });

  const card = (side: number) => (slot: number) => {
    const who = plan.formations[side]?.[slot] ?? NOBODY;
    return (
      <button
        type="button"
        class={who.character ? cardStyles.unit : styles.vacancy}
        aria-label={who.character ? undefined : t("emptySlot")}
        aria-pressed={at.side === side && at.slot === slot}
        onClick={() => setAt({ side, slot })}
      >
        {who.character ? <Face who={who} catalog={catalog} /> : "+"}
      </button>
    );
  };
  const command = (side: 0 | 1) => (
    <div class={setup.command} data-side={side}>
      {bots ? (
        <Choice
          label={t(`side${side}`)}
          value={plan.seats[side] ?? "me"}
          options={[["me", t("person")], ...bots.map((bot) => [bot, botName(bot)] as const)]}
          onChange={(seat) => amend({ seats: replaced(plan.seats, side, seat) })}
        />
      ) : (
        <h3>{t(`side${side}`)}</h3>
      )}
      <IconButton icon={dice} label={t("shuffle")} onClick={() => field(side, SLOTS.map(anyone))} />
      <IconButton
        icon={bin}
        label={t("clear")}
        onClick={() =>
          field(
            side,
            SLOTS.map(() => NOBODY),
          )
        }
      />
    </div>
  );

  return (
    <div class={`${styles.muster} ${setup.skirmish}`}>
      <div class={styles.ranks}>
        {command(1)}
        <Formation side={1} label={t("side1")} far card={card(1)} />
        <Formation side={0} label={t("side0")} far={false} card={card(0)} />
        {command(0)}
      </div>
      <aside class={layout.panel}>
        <p class={prose.muted}>{t("fillHow")}</p>
        <Roster catalog={catalog} picked={pick.character} onPick={(character) => put({ character })}>
          <button type="button" aria-pressed={!pick.character} onClick={() => put(NOBODY)}>
            <Icon path={GLYPHS.close} />
            {t("emptySlot")}
          </button>
        </Roster>
        <div class={setup.dials}>
          <label ref={tip(() => t("factorMeans", { factor: pick.factor }))}>
            {t("factor")}
            <input
              key={`${at.side} ${at.slot}`}
              class={controls.number}
              inputMode="decimal"
              autocomplete="off"
              disabled={!pick.character}
              value={pick.factor}
              onChange={({ currentTarget: input }) => {
                const typed = readNumber(input.value);
                const factor = Number.isNaN(typed)
                  ? pick.factor
                  : clamp(Math.round(typed * 100) / 100, LEAST_FACTOR, skirmish.max_factor);
                input.value = String(factor);
                put({ factor });
              }}
            />
          </label>
          <label>
            {t("level")} {plan.level}
            <input
              type="range"
              min={1}
              max={skirmish.max_level}
              value={plan.level}
              onInput={(event) => amend({ level: event.currentTarget.valueAsNumber })}
            />
          </label>
          <label>
            {t("place")}
            <select
              value={plan.backdrop}
              onChange={(event) => amend({ backdrop: event.currentTarget.value })}
            >
              {backdrops.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </div>
      </aside>
      <button
        type="button"
        class={`${controls.primary} ${controls.large}`}
        disabled={!isManned(plan)}
        onClick={onAccept}
      >
        {isManned(plan) ? action : t("needSomeone")}
      </button>
    </div>
  );
}
