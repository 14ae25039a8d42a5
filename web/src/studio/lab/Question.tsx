// The form that says what the lab should measure.
import { useState } from "preact/hooks";
import type { GameInfo } from "../../net/wire";
import { Choice } from "../../shell/Choice";
import controls from "../../shell/controls.module.css";
import layout from "../../shell/layout.module.css";
import styles from "../studio.module.css";
import type { LabRequest, PackState } from "../wire";
import lab from "./lab.module.css";
import { t } from "./text";

const TOOLS = ["balance", "sweep", "diff", "tune"] as const;
const POINTS = [10, 5, 2, 1];

interface Props {
  pack: PackState;
  game: GameInfo;
  /** A numeric cell of this pack, as TABLE, ID and COLUMN, to start from. */
  example: string[];
  running: boolean;
  onRun(wanted: LabRequest): void;
  onStop(): void;
}

const linesOf = (text: string) => text.split("\n").filter((line) => line.trim());

function Lines({ label, value, onChange }: { label: string; value: string; onChange(text: string): void }) {
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <textarea
        class={styles.input}
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface AmountProps {
  label: string;
  value: number;
  least: number;
  most: number;
  whole?: boolean;
  onChange(value: number): void;
}

/** It is a text box, since a number box drops a decimal comma as it is typed, and so reads 0,3 as 3. */
function Amount({ label, value, least, most, whole, onChange }: AmountProps) {
  const read = (input: HTMLInputElement) => {
    const text = input.value.normalize("NFKC").trim().replace(/[,。]/, ".");
    const amount = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
    const good = amount >= least && amount <= most;
    input.setCustomValidity(good ? "" : t(whole ? "wholeBetween" : "between", { least, most }));
    if (good) onChange(amount);
  };
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <input
        class={styles.input}
        type="text"
        inputMode={whole ? "numeric" : "decimal"}
        defaultValue={value}
        onInput={(event) => read(event.currentTarget)}
      />
    </label>
  );
}

function Pick({
  label,
  value,
  among,
  onChange,
}: {
  label: string;
  value: string;
  among: string[];
  onChange(value: string): void;
}) {
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <select class={styles.input} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {among.map((name) => (
          <option key={name} value={name}>
            {name || t("itsTemplate")}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Question({ pack, game, example, running, onRun, onStop }: Props) {
  const [table, , column] = example;
  const others = game.packs.map(({ name }) => name).filter((name) => name !== pack.name);
  const [form, setForm] = useState({
    tool: "balance" as LabRequest["tool"],
    varied: table ? `${example.join(".")}=x0.5..x2` : "",
    dials: table ? `${table}.*.${column}=x0.5..x2` : "",
    low: 45,
    high: 55,
    trials: 20,
    mode: "fight",
    against: game.ruleset ? "" : (others.find((name) => name === game.name) ?? others[0] ?? pack.name),
    bot: game.bots.includes("smart") ? "smart" : (game.bots[0] ?? ""),
    points: 2,
    options: "",
  });
  const field = <K extends keyof typeof form>(name: K) => ({
    value: form[name],
    onChange: (value: (typeof form)[K]) => setForm((was) => ({ ...was, [name]: value })),
  });
  const { tool } = form;
  const hasRun = game.packs.some(({ name, cover }) => name === pack.name && cover?.run);

  const submit = (event: Event) => {
    event.preventDefault();
    const settings = linesOf(form.options).map((line) => line.split(/=(.*)/));
    onRun({
      tool,
      options: {
        ...(hasRun && { mode: form.mode }),
        ...Object.fromEntries(settings.map(([name = "", value = ""]) => [name.trim(), value.trim()])),
      },
      bot: form.bot,
      precision: form.points / 100,
      ...(tool === "sweep" && { cells: linesOf(form.varied) }),
      ...(tool === "diff" && { against: form.against || null }),
      ...(tool === "tune" && {
        cells: linesOf(form.dials),
        target: [form.low / 100, form.high / 100],
        trials: form.trials,
      }),
    });
  };

  return (
    <form class={`${layout.panel} ${lab.labQuestion}`} onSubmit={submit}>
      <Choice
        label={t("tool")}
        options={TOOLS.map((value) => [value, t(value)] as const)}
        {...field("tool")}
      />
      <p>{t(`${tool}.blurb`)}</p>
      {tool === "sweep" && <Lines label={t("varied")} {...field("varied")} />}
      {tool === "tune" && <Lines label={t("dials")} {...field("dials")} />}
      {(tool === "sweep" || tool === "tune") && <small>{t("variedHint")}</small>}
      {tool === "tune" && (
        <fieldset class={lab.labRow} aria-label={t("target")}>
          <Amount label={`${t("low")} %`} least={0} most={100} {...field("low")} />
          <Amount label={`${t("high")} %`} least={0} most={100} {...field("high")} />
          <Amount label={t("trials")} whole least={1} most={10_000} {...field("trials")} />
        </fieldset>
      )}
      {tool === "diff" && (
        <Pick label={t("against")} among={game.ruleset ? ["", ...others] : others} {...field("against")} />
      )}
      {hasRun && (
        <Choice
          label={t("plays")}
          value={form.mode}
          options={[
            ["fight", t("fights")],
            ["run", t("runs")],
          ]}
          // A run takes many times as long as a fight.
          onChange={(mode) => setForm({ ...form, mode, points: mode === "run" ? 10 : form.points })}
        />
      )}
      <Pick label={t("bot")} among={game.bots} {...field("bot")} />
      <Choice
        label={t("precision")}
        options={POINTS.map((value) => [value, t("points", { count: value })] as const)}
        {...field("points")}
      />
      <Lines label={t("options")} {...field("options")} />
      {running ? (
        <button key="stop" type="button" class={controls.button} onClick={onStop}>
          {t("stop")}
        </button>
      ) : (
        <button key="run" type="submit" class={controls.primary}>
          {t("run")}
        </button>
      )}
    </form>
  );
}
