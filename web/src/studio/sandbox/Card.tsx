// One unit in the sandbox. Every number on it can be typed over.
import { useState } from "preact/hooks";
import type {
  DescribedEntry,
  Gauge,
  Palette,
  SandboxCard,
  SandboxSkill,
  SandboxVerb,
} from "../../combat/wire";
import { GLYPHS, Icon, IconButton } from "../../shell/Icon";
import { tip } from "../../shell/Tooltip";
import { TOOLS } from "../glyphs";
import styles from "./sandbox.module.css";
import { t } from "./text";

interface FigureProps {
  label: string;
  value: number;
  onSet(value: number): void;
}

/** It shows `value` again as soon as it has been set, since the rules may make something else of it. */
export function Figure({ label, value, onSet }: FigureProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? String(value);
  const commit = () => {
    const wanted = typed?.normalize("NFKC").trim().replace(/[。,]/, ".") ?? "";
    setTyped(null);
    if (/^-?\d{1,9}(\.\d{1,4})?$/.test(wanted) && Number(wanted) !== value) onSet(Number(wanted));
  };
  return (
    <input
      class={styles.figure}
      type="text"
      inputMode="decimal"
      aria-label={label}
      value={text}
      style={{ width: `${Math.max(text.length, 1) + 1}ch` }}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key, isComposing }) => {
        if (key === "Enter" && !isComposing) commit();
        if (key === "Escape") setTyped(null);
      }}
    />
  );
}

function Bar({ gauge, onSet }: { gauge: Gauge; onSet: Props["onSet"] }) {
  const { fact, value, max, color } = gauge;
  const name = gauge.name || t("hp");
  return (
    <div class={styles.gauge} data-hp={fact === "hp"} style={{ "--gauge": color || undefined }}>
      <i style={{ width: `${max ? (100 * value) / max : 0}%` }} />
      <span>{name}</span>
      <Figure label={name} value={value} onSet={(to) => onSet(fact, to)} />
      {max !== null && (
        <>
          /<Figure label={t("most", { name })} value={max} onSet={(to) => onSet(`max_${fact}`, to)} />
        </>
      )}
    </div>
  );
}

/** One of the game's own words for a test, with the numbers to give it. */
function Verb({ verb, onVerb }: { verb: SandboxVerb; onVerb: Props["onVerb"] }) {
  const [numbers, setNumbers] = useState(verb.numbers.map(() => 1));
  return (
    <span ref={tip(() => verb.description)}>
      <button type="button" data-verb onClick={() => onVerb(verb.name, numbers)}>
        {verb.name}
      </button>
      {verb.numbers.map((name, at) => (
        <Figure
          key={name}
          label={`${verb.name} ${name}`}
          value={numbers[at] ?? 0}
          onSet={(to) => setNumbers(numbers.with(at, to))}
        />
      ))}
    </span>
  );
}

const entryOf = (entries: DescribedEntry[], id: string): DescribedEntry =>
  entries.find((each) => each.id === id) ?? { id, name: id, icon: "", color: "", text: "" };

interface Props {
  card: SandboxCard;
  label: string;
  palette: Palette;
  icons: Record<string, string>;
  /** The skill of its own that is being aimed. */
  aiming: string | null;
  onSet(fact: string, value: number): void;
  onSkill(skill: SandboxSkill): void;
  onVerb(verb: string, numbers: number[]): void;
  onAddStatus(): void;
  onAim?(): void;
  onReplace?(): void;
  onRemove?(): void;
}

export function Card({ card, label, palette, icons, aiming, onSet, ...on }: Props) {
  const { entry, gauges, statuses, skills } = card;
  const [all, setAll] = useState(false);
  const stats = gauges.filter(({ kind, max }) => kind !== "pool" || max === null);
  const minor = stats.filter(({ kind, value, color }) => kind !== "pool" && value === 0 && !color);
  return (
    <article
      class={styles.unit}
      aria-label={label}
      data-alive={card.alive}
      style={{ "--unit": entry.color || undefined }}
    >
      <header>
        <button
          type="button"
          disabled={!on.onReplace}
          onClick={on.onReplace}
          ref={on.onReplace && tip(() => t("replace"))}
        >
          <Icon path={entry.id ? icons[entry.icon] : TOOLS.people} />
          <b>{entry.name || t(card.side ? "second" : "first")}</b>
          <code>{card.selector}</code>
        </button>
        {on.onRemove && <IconButton icon={GLYPHS.close} label={t("remove")} onClick={on.onRemove} />}
      </header>
      {gauges
        .filter((gauge) => !stats.includes(gauge))
        .map((gauge) => (
          <Bar key={gauge.fact} gauge={gauge} onSet={onSet} />
        ))}
      <div class={styles.marks}>
        {stats
          .filter((gauge) => all || !minor.includes(gauge))
          .map(({ fact, name, kind, value }) => (
            <span key={fact}>
              {name}
              {kind === "fact" ? (
                <b>{value}</b>
              ) : (
                <Figure label={name} value={value} onSet={(to) => onSet(fact, to)} />
              )}
            </span>
          ))}
        {minor.length > 0 && (
          <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
            {t(all ? "fewer" : "more")}
          </button>
        )}
      </div>
      <div class={styles.marks}>
        {statuses.map(({ status, stacks, lasts }, at) => {
          const { name, icon, color, text } = entryOf(palette.statuses, status);
          return (
            <span key={`${status} ${at}`} data-status ref={tip(() => text)}>
              <Icon path={icons[icon]} color={color} />
              {name}
              <Figure label={name} value={stacks} onSet={(to) => onSet(status, to)} />
              {!!lasts && <small>{t("lasts", { count: lasts })}</small>}
              <button type="button" aria-label={t("takeOff", { name })} onClick={() => onSet(status, 0)}>
                ×
              </button>
            </span>
          );
        })}
        {palette.statuses.length > 0 && (
          <button type="button" onClick={on.onAddStatus}>
            + {t("status")}
          </button>
        )}
      </div>
      <div class={styles.moves}>
        {skills.map((skill) => {
          const { name, icon, color, text } = entryOf(palette.skills, skill.id);
          return (
            <button
              key={skill.id}
              type="button"
              aria-pressed={aiming === skill.id}
              data-ready={skill.aims.length > 0}
              onClick={() => on.onSkill(skill)}
              ref={tip(() => text)}
            >
              <Icon path={icons[icon]} color={color} />
              {name}
            </button>
          );
        })}
      </div>
      <div class={styles.marks}>
        {palette.verbs.map((verb) => (
          <Verb key={verb.name} verb={verb} onVerb={on.onVerb} />
        ))}
      </div>
      {on.onAim && (
        <button type="button" class={styles.aim} onClick={on.onAim}>
          <span>{t("aimHere")}</span>
        </button>
      )}
    </article>
  );
}
