// The dock's buttons for a decision: skills, a replacement, or the word to begin.
import hourglass from "icon:hourglass";
import rings from "icon:linked-rings";
import type { ComponentChildren } from "preact";
import { Cost } from "../../combat/Cost";
import controls from "../../shell/controls.module.css";
import { Icon } from "../../shell/Icon";
import { tip } from "../../shell/Tooltip";
import type { Cast, Edition, Option, Turn } from "../edition";
import { SkillSheet } from "../sheets";
import { t } from "../text";
import { Briefing, excuse } from "./Briefing";
import styles from "./tray.module.css";
import { outOf } from "./UnitCard";

interface Props {
  turn: Turn;
  cast: Cast;
}

function SkillButton({ option, index, turn, cast }: Props & { option: Option; index: number }) {
  const { catalog } = cast;
  const entry = catalog.ability(option.id);
  const row = `skills.${option.id}`;
  const isFree = option.uses == null && !(row in catalog.own.costs) && !!turn.view.units[option.unit]?.max_mp;
  const armed = index === turn.armed;
  const isJoint =
    option.state === "partners" ||
    turn.aims.some((aim) => aim.skill === index && aim.partners[0] !== undefined);
  return (
    <button
      type="button"
      class={styles.skill}
      style={{ "--tint": entry.color }}
      data-state={option.state}
      aria-pressed={armed}
      onClick={() => (armed && turn.aim?.target === null ? turn.use() : turn.arm(index))}
      ref={tip(() => <SkillSheet id={option.id} catalog={catalog} aside={excuse("why", option, catalog)} />)}
    >
      <Icon {...catalog.emblem(entry)} />
      <strong>{entry.name}</strong>
      <small>
        {turn.actors.length > 1 && <span>{cast.name(option.unit)}</span>}
        {isJoint && <Icon path={rings} />}
        {excuse("state", option, catalog) ??
          (entry.mp > 0 ? t("cost", { mp: entry.mp }) : isFree && t("free"))}
        {option.state === "ready" && <Cost row={row} uses={option.uses} catalog={catalog} />}
        {option.state === "ready" && entry.cooldown > 0 && (
          <span>
            <Icon path={hourglass} />
            {entry.cooldown}
          </span>
        )}
      </small>
      {index < 9 && <kbd>{index + 1}</kbd>}
    </button>
  );
}

export function PassButton({ turn: { pass, view }, primary }: { turn: Turn; primary: boolean }) {
  if (!pass) return null;
  return (
    <button type="button" class={primary ? controls.primary : controls.button} onClick={pass}>
      {t(view.asking === "cut_in" ? "pass.cutIn" : view.asking === "side" ? "pass.side" : "pass.turn")}
      <kbd>E</kbd>
    </button>
  );
}

export function Skills({ turn, cast, children }: Props & { children?: ComponentChildren }) {
  const { aim, options, armed } = turn;
  return (
    <>
      <Briefing turn={turn} cast={cast} />
      <fieldset class={styles.skills} aria-label={t("skills")}>
        {options.map((option, index) => (
          <SkillButton key={`${option.unit} ${option.id}`} {...{ option, index, turn, cast }} />
        ))}
      </fieldset>
      <div class={styles.go}>
        {children}
        <PassButton turn={turn} primary={turn.aims.length === 0} />
        {turn.aims.length > 0 && (
          <button type="button" class={controls.primary} disabled={!aim} onClick={turn.use}>
            {aim || options[armed]?.state !== "ready" ? t("use") : t("pickTarget")}
            {aim && <kbd>Enter</kbd>}
          </button>
        )}
      </div>
    </>
  );
}

export function Replacements({ turn, cast, edition }: Props & { edition: Edition }) {
  const { catalog } = cast;
  const button = (number: number) => {
    const unit = turn.view.units[number];
    if (!unit) return null;
    const entry = catalog.kind(unit.kind);
    return (
      <button
        key={number}
        type="button"
        class={styles.skill}
        style={{ "--tint": entry.color }}
        data-state="ready"
        onClick={() => turn.press(number, false)}
        ref={tip(() => edition.sheet(unit))}
      >
        <Icon {...catalog.emblem(entry)} />
        <strong>{cast.name(number)}</strong>
        <small>{outOf(unit.hp, unit.max_hp)}</small>
      </button>
    );
  };
  return (
    <>
      <p class={styles.briefing}>
        <strong>{t("asking.replacement")}</strong>
      </p>
      <fieldset class={styles.skills} aria-label={t("asking.replacement")}>
        {turn.marks.map(button)}
      </fieldset>
    </>
  );
}

export function Begin({ turn }: { turn: Turn }) {
  return (
    <div class={styles.interlude}>
      <button type="button" class={`${controls.primary} ${controls.large}`} onClick={turn.use}>
        {t("begin")}
        <kbd>Enter</kbd>
      </button>
    </div>
  );
}
