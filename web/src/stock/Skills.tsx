// The skills of every unit that may act, with a line on the one in hand.
import type { Aiming } from "../combat/aiming";
import { Cost } from "../combat/Cost";
import controls from "../shell/controls.module.css";
import { Icon } from "../shell/Icon";
import { tip } from "../shell/Tooltip";
import type { Cast } from "./catalog";
import styles from "./dock.module.css";
import type { Button } from "./moves";
import { SkillSheet } from "./sheets";
import { t } from "./text";

export function Skills({ buttons, aiming, cast }: { buttons: Button[]; aiming: Aiming; cast: Cast }) {
  const { catalog } = cast;
  const { armed, aim } = aiming;
  const inHand = catalog.ability(buttons[armed]?.skill ?? "");
  const button = ({ skill }: Button, at: number) => {
    const entry = catalog.ability(skill);
    return (
      <button
        key={skill}
        type="button"
        class={styles.skill}
        style={{ "--tint": entry.color }}
        aria-pressed={at === armed}
        onClick={() => (at === armed && aim?.target === null ? aiming.use() : aiming.arm(at))}
        ref={tip(() => <SkillSheet id={skill} catalog={catalog} />)}
      >
        <Icon {...catalog.emblem(entry)} />
        {entry.name}
        <Cost row={`skills.${skill}`} catalog={catalog} />
        {at < 9 && <kbd>{at + 1}</kbd>}
      </button>
    );
  };
  return (
    <>
      <p class={styles.briefing}>
        <b>{inHand.notes.join(" · ")}</b> {inHand.text}
      </p>
      <div class={styles.users}>
        {[...new Set(buttons.map(({ unit }) => unit))].map((unit) => (
          <fieldset key={unit} class={styles.user}>
            <legend>{cast.name(unit)}</legend>
            {buttons.map((each, at) => each.unit === unit && button(each, at))}
          </fieldset>
        ))}
      </div>
      <button type="button" class={`${controls.primary} ${styles.go}`} disabled={!aim} onClick={aiming.use}>
        {aim ? t("use") : t("pickTarget")}
        {aim && <kbd>Enter</kbd>}
      </button>
    </>
  );
}
