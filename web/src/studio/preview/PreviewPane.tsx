// The chosen skill as the grid has it: its rules in words, its show, and a way to try it.
import { useMemo } from "preact/hooks";
import { api } from "../../net/http";
import controls from "../../shell/controls.module.css";
import type { Preview } from "../../shell/games";
import { Icon } from "../../shell/Icon";
import { useLoad } from "../../shell/Loading";
import layout from "../../shell/layout.module.css";
import { ProblemText } from "../../shell/Notices";
import { language } from "../../shell/translate";
import { named } from "../../stage/staging";
import { studio } from "../api";
import { type Bench, obstacle } from "../bench";
import { play } from "../play";
import studioStyles from "../studio.module.css";
import { t } from "../text";
import type { PackState } from "../wire";
import styles from "./preview.module.css";
import { Theatre } from "./Theatre";

interface Props {
  bench: Bench;
  pack: PackState;
  preview: Preview;
  skill: string;
  onSkill(id: string): void;
}

async function loadShowcase(preview: Preview, digest: string) {
  const codex = await api.codex(digest, language.value);
  const paths = new Map(codex.icons.map(({ name, path }) => [name, path]));
  return { digest, showcase: preview.open(digest, codex), iconPath: (name: string) => paths.get(name) };
}

export function PreviewPane({ bench, pack: { digest }, preview, skill: wanted, onSkill }: Props) {
  const load = useLoad(async () => (digest ? loadShowcase(preview, digest) : null), [digest, language.value]);
  const blocked = obstacle(bench.value);
  const showcase = load.value?.showcase;
  const skill = wanted ? showcase?.skills.find(({ id }) => id === wanted) : showcase?.skills[0];
  const scene = useMemo(() => skill && showcase?.scene?.(skill.id), [skill]);
  const { value: chained } = useLoad(
    async () =>
      !blocked &&
      skill &&
      scene && { id: skill.id, chain: await studio.chain(bench.key, preview.table, skill.id) },
    [scene, blocked],
  );

  if (blocked || load.error || !load.value || !showcase) {
    return (
      <aside class={`${styles.preview} ${layout.panel}`} aria-label={t("preview")}>
        <div class={styles.note}>
          {blocked ? t(blocked) : !!load.error && <ProblemText error={load.error} />}
        </div>
      </aside>
    );
  }
  const { iconPath } = load.value;
  const timeline = skill && named(showcase.staging.timelines, skill.id);
  return (
    <aside
      class={`${styles.preview} ${layout.panel}`}
      aria-label={t("preview")}
      data-staged={!!showcase.scene}
      aria-busy={load.value.digest !== digest}
    >
      <header>
        {skill && <Icon path={iconPath(skill.icon)} color={skill.color} />}
        <select
          class={studioStyles.input}
          aria-label={t("skill")}
          value={skill?.id ?? wanted}
          onChange={(event) => onSkill(event.currentTarget.value)}
        >
          {!skill && <option value={wanted}>{wanted}</option>}
          {showcase.skills.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button
          type="button"
          class={controls.button}
          disabled={!skill}
          onClick={() => skill && play(bench, { table: preview.table, id: skill.id }, preview.trial)}
        >
          {t(showcase.scene ? "tryInBattle" : "tryOnDummies")}
        </button>
      </header>
      <div class={styles.rules}>
        {skill?.lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      {skill && scene && timeline && (
        <Theatre
          key={skill.id}
          scene={scene}
          staging={showcase.staging}
          timeline={timeline}
          iconPath={iconPath}
          skill={{ table: preview.table, id: skill.id }}
          chain={chained && chained.id === skill.id ? chained.chain : null}
          onJump={(spot) => bench.jump(spot)}
        />
      )}
    </aside>
  );
}
