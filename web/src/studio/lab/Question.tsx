// The form that says what the lab should measure.
import type { GameInfo } from "../../net/wire";
import { Choice } from "../../shell/Choice";
import controls from "../../shell/controls.module.css";
import layout from "../../shell/layout.module.css";
import type { LabForm, LabRequest, PackState } from "../wire";
import type { LabApi } from "./api";
import { Amount, amountOf, Line, Lines, Pick } from "./fields";
import { useKeptForm } from "./form";
import styles from "./lab.module.css";
import { t } from "./text";

export const TOOLS = ["balance", "why", "meta", "curve", "sweep", "diff", "tune"] as const;
const POINTS = ["10", "5", "2", "1"];

interface Props {
  lab: LabApi;
  pack: PackState;
  game: GameInfo;
  kept: LabForm;
  /** A numeric cell of this pack, as TABLE, ID and COLUMN, to start from. */
  example: string[];
  running: boolean;
  onRun(wanted: LabRequest): void;
  onStop(): void;
}

const linesOf = (text: string) => text.split("\n").filter((line) => line.trim());
const namesOf = (text: string) => text.split(/[,，、]/).flatMap((name) => name.trim() || []);

export function Question({ lab, pack, game, kept, example, running, onRun, onStop }: Props) {
  const [table, , column] = example;
  const others = game.packs.map(({ name }) => name).filter((name) => name !== pack.name);
  const defaults = {
    tool: "balance",
    varied: table ? `${example.join(".")}=x0.5..x2` : "",
    dials: table ? `${table}.*.${column}=x0.5..x2` : "",
    units: "",
    aim: "even",
    curve: "95..60",
    low: "45",
    high: "55",
    trials: "20",
    budget: "",
    copies: "",
    mode: "fight",
    against: game.ruleset ? "" : (others.find((name) => name === game.name) ?? others[0] ?? pack.name),
    bot: game.bots.includes("smart") ? "smart" : (game.bots[0] ?? ""),
    points: "2",
    // A run takes many times as long as a fight.
    runPoints: "10",
    options: "",
  };
  const [form, change] = useKeptForm(lab, defaults, kept.fields);
  const field = (name: keyof typeof form) => ({
    value: form[name],
    onChange: (value: string) => change({ [name]: value }),
  });
  const tools = TOOLS.filter(
    (name) => (name !== "meta" || kept.has_choices) && (name !== "curve" || kept.has_campaign),
  );
  const tool = tools.find((name) => name === form.tool) ?? "balance";
  const rivals = game.ruleset ? ["", ...others] : others;
  const against = rivals.includes(form.against) ? form.against : defaults.against;
  const toCurve = tool === "tune" && kept.has_campaign && form.aim === "curve";
  const ofCampaign = tool === "curve" || toCurve;
  const hasModes = !ofCampaign && game.packs.some(({ name, cover }) => name === pack.name && cover?.run);
  const points = ofCampaign || (hasModes && form.mode === "run") ? "runPoints" : "points";
  const follows = tool === "why" || tool === "sweep" || tool === "tune";

  const submit = (event: Event) => {
    event.preventDefault();
    const settings = linesOf(form.options).map((line) => line.split(/=(.*)/));
    onRun({
      tool,
      options: {
        ...(hasModes && { mode: form.mode }),
        ...Object.fromEntries(settings.map(([name = "", value = ""]) => [name.trim(), value.trim()])),
      },
      bot: tool === "curve" ? null : form.bot,
      precision: Number(form[points]) / 100,
      ...(follows && { units: namesOf(form.units) }),
      ...(tool === "meta" && form.budget.trim() && { budget: amountOf(form.budget) }),
      ...(tool === "meta" && form.copies.trim() && { copies: amountOf(form.copies) }),
      ...(tool === "sweep" && { cells: linesOf(form.varied) }),
      ...(tool === "diff" && { against: against || null }),
      ...(tool === "tune" && {
        cells: linesOf(form.dials),
        trials: amountOf(form.trials),
        ...(toCurve
          ? { curve: form.curve }
          : { target: [amountOf(form.low) / 100, amountOf(form.high) / 100] }),
      }),
    });
  };

  return (
    <form class={`${layout.panel} ${styles.labQuestion}`} onSubmit={submit}>
      <Choice
        label={t("tool")}
        options={tools.map((value) => [value, t(value)] as const)}
        {...field("tool")}
        value={tool}
      />
      <p>{t(`${tool}.blurb`)}</p>
      {tool === "sweep" && <Lines label={t("varied")} {...field("varied")} />}
      {tool === "tune" && <Lines label={t("dials")} {...field("dials")} />}
      {(tool === "sweep" || tool === "tune") && <small>{t("variedHint")}</small>}
      {tool === "tune" && kept.has_campaign && (
        <Choice
          label={t("aim")}
          options={[
            ["even", t("aimEven")],
            ["curve", t("aimCurve")],
          ]}
          {...field("aim")}
        />
      )}
      {tool === "tune" && (
        <fieldset class={styles.labRow} aria-label={t("target")}>
          {toCurve && <Line label={t("rates")} hint="95..60" required {...field("curve")} />}
          {!toCurve && <Amount label={`${t("low")} %`} least={0} most={100} {...field("low")} />}
          {!toCurve && <Amount label={`${t("high")} %`} least={0} most={100} {...field("high")} />}
          <Amount label={t("trials")} whole least={1} most={10_000} {...field("trials")} />
        </fieldset>
      )}
      {tool === "meta" && kept.budget !== null && (
        <div class={styles.labRow}>
          <Amount label={t("budget")} least={0} most={1e9} blank={String(kept.budget)} {...field("budget")} />
          <Amount label={t("copies")} whole least={1} most={1000} blank="" {...field("copies")} />
        </div>
      )}
      {follows && (
        <Line label={t("units")} hint={t(tool === "why" ? "everyUnit" : "ownUnits")} {...field("units")} />
      )}
      {tool === "diff" && <Pick label={t("against")} among={rivals} {...field("against")} value={against} />}
      {hasModes && (
        <Choice
          label={t("plays")}
          options={[
            ["fight", t("fights")],
            ["run", t("runs")],
          ]}
          {...field("mode")}
        />
      )}
      {tool !== "curve" && <Pick label={t("bot")} among={game.bots} {...field("bot")} />}
      <Choice
        label={t("precision")}
        options={POINTS.map((value) => [value, t("points", { count: value })] as const)}
        {...field(points)}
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
