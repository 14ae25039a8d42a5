// Choosing who makes the next run, and from what seed.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import { go } from "../../../shell/route";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import type { Catalog } from "../catalog";
import { GAME } from "../pack";
import type { RecordsView } from "../wire";
import { Abandoning } from "./Abandoning";
import { CharacterCard } from "./CharacterCard";
import styles from "./characters.module.css";
import { MenuPage } from "./MenuPage";
import { beginRun } from "./runs";
import { t } from "./text";

const LONGEST_SEED = 80;

interface Props {
  catalog: Catalog;
  pack: string;
  records: RecordsView;
  /** The run under way, which a new one would end. */
  room: string | null;
}

export function CharacterSelect({ catalog, pack, records, room }: Props) {
  const [picked, setPicked] = useState(records.chosen);
  const [seed, setSeed] = useState("");
  const [asking, setAsking] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(
    () => form.current?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true }),
    [],
  );
  const begin = () => beginRun(pack, picked, seed.trim() || undefined);
  const submit = (event: Event) => {
    event.preventDefault();
    if (room) setAsking(true);
    else void begin();
  };
  const pick = (character: string) => {
    speaker.play(JINGLES.tick);
    setPicked(character);
  };

  return (
    <MenuPage screen="screen_character_select" catalog={catalog} heading={t("choose")}>
      <main>
        {/* The shell's shortcuts keep out of inputs, and here one always has the focus. */}
        <form
          class={styles.characterSelect}
          ref={form}
          onSubmit={submit}
          onKeyDown={({ key }) => key === "Escape" && go("setup", GAME)}
        >
          <div class={styles.characterCards} role="radiogroup" aria-label={t("choose")}>
            {records.characters.map((standing) => (
              <CharacterCard
                key={standing.character}
                standing={standing}
                catalog={catalog}
                picked={standing.character === picked}
                onPick={() => pick(standing.character)}
              />
            ))}
          </div>
          <footer class={`${layout.panel} ${styles.embark}`}>
            <label>
              <strong>{t("seed")}</strong>
              <input
                type="text"
                value={seed}
                maxLength={LONGEST_SEED}
                placeholder={t("seedBlank")}
                autocomplete="off"
                autocapitalize="off"
                spellcheck={false}
                onInput={({ currentTarget }) => setSeed(currentTarget.value)}
              />
            </label>
            <small class={prose.muted}>{t("seedMeans")}</small>
            <button type="submit" class={`${controls.primary} ${controls.large}`}>
              <Icon path={GLYPHS.play} />
              {t("begin", { name: catalog.character(picked).name })}
            </button>
          </footer>
        </form>
      </main>
      {asking && room && <Abandoning room={room} onAbandoned={begin} onClose={() => setAsking(false)} />}
    </MenuPage>
  );
}
