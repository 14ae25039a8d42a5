// One line of the story, with whoever speaks it.
import type { ComponentChildren } from "preact";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../../shell/Icon";
import { onControl, useKeys } from "../../../shell/keys";
import layout from "../../../shell/layout.module.css";
import { JINGLES } from "../../../stage/jingles";
import { speaker as sound } from "../../../stage/speaker";
import { Speech } from "../../../stock/Speech";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { CampaignView } from "../wire";
import styles from "./story.module.css";

interface Props {
  view: CampaignView;
  catalog: Catalog;
  onCommand(verb: "next" | "skip"): void;
  children: ComponentChildren;
}

export function Scene({ view: { line, speaker, encounter }, catalog, onCommand, children }: Props) {
  const who = speaker === null ? null : catalog.character(speaker);
  const foe =
    encounter?.enemy.some(({ character }) => character === speaker) &&
    !encounter.party.some(({ character }) => character === speaker);
  const next = () => {
    sound.play(JINGLES.tick);
    onCommand("next");
  };
  useKeys((key, event) => {
    if (event.repeat) return key === "Enter";
    if (key === "s") onCommand("skip");
    else if (key === "ArrowRight" || ((key === "Enter" || key === " ") && !onControl(event))) next();
    else return false;
    return true;
  });

  return (
    <div class={styles.scene}>
      <div class={layout.row}>
        {children}
        <button type="button" class={controls.button} onClick={() => onCommand("skip")}>
          <Icon path={GLYPHS.forward} />
          {t(encounter ? "skipScene" : "skipToEnd")}
          <kbd>S</kbd>
        </button>
      </div>
      <Speech
        who={who}
        isFoe={!!foe}
        words={catalog.entries.story[line ?? ""] ?? ""}
        catalog={catalog}
        onNext={next}
      >
        {t("goOn")}
        <kbd>Enter</kbd>
        <Icon path={GLYPHS.play} />
      </Speech>
    </div>
  );
}
