// A pack's Sandbox tab: two sides of cards to set up and fight with, beside the record of what happens.
import { useEffect, useState } from "preact/hooks";
import type { SandboxCard, SandboxScene, SandboxSkill } from "../../combat/wire";
import { useStore } from "../../net/store";
import controls from "../../shell/controls.module.css";
import { GLYPHS, Icon, IconButton } from "../../shell/Icon";
import { Loading, useLoad } from "../../shell/Loading";
import layout from "../../shell/layout.module.css";
import { ProblemText } from "../../shell/Notices";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import { language } from "../../shell/translate";
import { studio } from "../api";
import { type Bench, obstacle, type TabProps } from "../bench";
import { t as studioText } from "../text";
import type { SandboxPalette } from "../wire";
import { Card, Figure } from "./Card";
import { type Choosing, Picker } from "./Picker";
import { Record } from "./Record";
import styles from "./sandbox.module.css";
import { rewound, type Seat, type Step, without, withStep, withUnit } from "./script";
import { Session } from "./session";
import { t } from "./text";

interface Props {
  bench: Bench;
  offer: SandboxPalette;
}

function Sides({
  offer: { palette, icons },
  session,
  scene,
}: Props & { session: Session; scene: SandboxScene }) {
  // By name, since an answer that is on its way will bring new cards.
  const [taken, setAiming] = useState<{ by: string; skill: string } | null>(null);
  const user = scene.cards.find(({ selector }) => selector === taken?.by);
  const used = user?.skills.find(({ id }) => id === taken?.skill);
  const aiming = user && used ? { by: user, skill: used } : null;
  const [choosing, setChoosing] = useState<Choosing | null>(null);
  useEffect(() => {
    const listener = ({ key }: KeyboardEvent) => key === "Escape" && setAiming(null);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  const cardsOf = (side: number) => scene.cards.filter((card) => card.side === side);
  const seatOf = (card: SandboxCard): Seat => [card.side, cardsOf(card.side).indexOf(card)];
  const add = (step: Step) => session.change((script) => withStep(script, step));
  // A skill that isn't ready may be by the time the unit's turn comes, so the rules are left to say.
  const aimsOf = ({ aims }: SandboxSkill) =>
    scene.cards.filter((card) => aims.length === 0 || aims.includes(card.selector));
  const fire = (by: SandboxCard, { id }: SandboxSkill, on: SandboxCard) => {
    setAiming(null);
    add({ unit: seatOf(by), skill: id, on: seatOf(on) });
  };
  const take = (by: SandboxCard, skill: SandboxSkill) => {
    const aims = aimsOf(skill);
    // In a game of one against one, the skill itself decides whom it affects.
    const isDuel = palette.sides.every(({ most }) => most === 1);
    const only = isDuel
      ? (aims.find(({ side }) => side !== by.side) ?? aims[0])
      : aims.length === 1 && aims[0];
    if (only) fire(by, skill, only);
    else setAiming(aiming?.skill === skill ? null : { by: by.selector, skill: skill.id });
  };
  const show = (card: SandboxCard) => {
    const seat = seatOf(card);
    const placed = session.script.sides[card.side]?.length ?? 0;
    const set = (fact: string, value: number) => add({ unit: seat, fact, value });
    const stacks = (id: string) => card.statuses.find(({ status }) => status === id)?.stacks ?? 0;
    const replace = () =>
      setChoosing({
        title: t("replace"),
        entries: palette.sides[card.side]?.units ?? [],
        onPick: (id) => session.change((script) => without(script, seat, id)),
      });
    return (
      <Card
        key={card.selector}
        card={card}
        label={`${card.entry.name} (${card.selector})`}
        palette={palette}
        icons={icons}
        aiming={aiming?.by === card ? aiming.skill.id : null}
        onSet={set}
        onVerb={(verb, numbers) => add({ unit: seat, verb, numbers })}
        onSkill={(skill) => take(card, skill)}
        onAddStatus={() =>
          setChoosing({
            title: t("addStatus"),
            entries: palette.statuses,
            onPick: (id) => set(id, stacks(id) + 1),
          })
        }
        onAim={
          aiming && aimsOf(aiming.skill).includes(card)
            ? () => fire(aiming.by, aiming.skill, card)
            : undefined
        }
        onReplace={seat[1] < placed ? replace : undefined}
        onRemove={
          seat[1] < placed && placed > 1 ? () => session.change((script) => without(script, seat)) : undefined
        }
      />
    );
  };
  return (
    <div class={styles.sides}>
      {palette.sides.map(({ most, units }, side) => (
        <section key={side} data-side={side} aria-label={t(side ? "second" : "first")}>
          <h2>{t(side ? "second" : "first")}</h2>
          {cardsOf(side).map(show)}
          {units.length > 0 && (session.script.sides[side]?.length ?? 0) < most && (
            <button
              type="button"
              class={styles.vacancy}
              onClick={() =>
                setChoosing({
                  title: t("addUnit"),
                  entries: units,
                  onPick: (id) => session.change((script) => withUnit(script, side, id)),
                })
              }
            >
              + {t("addUnit")}
            </button>
          )}
        </section>
      ))}
      {choosing && <Picker choosing={choosing} icons={icons} onClose={() => setChoosing(null)} />}
    </div>
  );
}

function Field({ bench, offer }: Props) {
  const { sides, settings, is_live } = offer.palette;
  const [session] = useState(() => {
    const firsts = sides.map(({ units }, side) =>
      units
        .slice(0, side + 1)
        .slice(-1)
        .map(({ id }) => id),
    );
    return new Session(bench.key, { sides: firsts, steps: [], luck: [], settings: {} });
  });
  const { scripts, shown, objection, error, waiting } = useStore(session);
  const digest = bench.value.pack?.digest;
  useEffect(() => session.refresh(), [digest, language.value]);
  const scene = shown?.digest === digest ? shown?.scene : undefined;
  const problem = objection || scene?.problem;
  const setting = (column: string, value: number | string) =>
    session.change((script) => ({ ...script, settings: { ...script.settings, [column]: String(value) } }));
  return (
    <main class={styles.sandbox} aria-busy={waiting > 0}>
      <div class={styles.field}>
        <div class={styles.timeControls} role="toolbar" aria-label={studioText("tools")}>
          <IconButton
            icon={GLYPHS.undo}
            label={studioText("undo")}
            disabled={scripts.length < 2}
            onClick={() => session.undo()}
          />
          <IconButton icon={GLYPHS.back} label={t("rewind")} onClick={() => session.change(rewound, true)} />
          <button
            type="button"
            class={controls.button}
            disabled={!scene}
            onClick={() => session.change((script) => withStep(script, { wait: 1 }))}
          >
            <Icon path={GLYPHS.forward} />
            {t(is_live ? "waitSecond" : "waitRound")}
          </button>
          <div class={styles.marks}>
            {settings.map(({ column, description, default: usual, choices }) => (
              <span key={column} ref={tip(() => description)}>
                {column}
                {choices.length > 0 ? (
                  <select
                    aria-label={column}
                    value={session.script.settings[column] ?? ""}
                    onChange={({ currentTarget }) => setting(column, currentTarget.value)}
                  >
                    <option value="">{t("usual")}</option>
                    {choices.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </select>
                ) : (
                  <Figure
                    label={column}
                    value={Number(session.script.settings[column] ?? usual)}
                    onSet={(to) => setting(column, to)}
                  />
                )}
              </span>
            ))}
          </div>
          <button
            type="button"
            class={controls.button}
            onClick={() => session.change(() => session.blank, true)}
          >
            {t("clear")}
          </button>
        </div>
        {(!!error || problem) && (
          <div class={styles.objection} role="alert">
            {error ? <ProblemText error={error} /> : problem}
          </div>
        )}
        {scene && <Sides bench={bench} offer={offer} session={session} scene={scene} />}
      </div>
      {scene && <Record bench={bench} session={session} scene={scene} />}
    </main>
  );
}

export function Sandbox({ bench, pack }: TabProps) {
  const blocked = obstacle(bench.value);
  const load = useLoad(
    async () => (blocked ? null : studio.palette(bench.key, language.value)),
    [blocked, pack.digest, language.value],
  );
  if (blocked) return <main class={`${layout.centred} ${prose.muted}`}>{studioText(blocked)}</main>;
  return load.value ? <Field bench={bench} offer={load.value} /> : <Loading load={load} />;
}
