// The field, with everything over it that a player and a spectator both see.
import podium from "icon:podium";
import type { ComponentChildren } from "preact";
import { GamePage } from "../../../shell/GamePage";
import { IconButton } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import { t as cover } from "../cover-text";
import { Field } from "../field/Field";
import type { Show } from "../field/show";
import { GAME } from "../modes";
import page from "../page.module.css";
import { t } from "../text";
import { Banner } from "./Banner";
import styles from "./hud.module.css";
import { Scoreboard } from "./Scoreboard";
import { Shared } from "./Shared";
import { Standing } from "./Standing";

interface Props {
  show: Show;
  note?: string;
  /** Whether the scoreboard is up. */
  scores: boolean;
  onScores(shown: boolean): void;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ show, note, scores, onScores, buttons, children }: Props) {
  const { practice, map } = show.view.value;
  const bar = (
    <>
      {buttons}
      {!practice && (
        <IconButton
          icon={podium}
          label={t("scoreboard")}
          pressed={scores}
          onClick={() => onScores(!scores)}
        />
      )}
    </>
  );
  return (
    <GamePage
      game={GAME}
      class={`${page.page} ${styles.match}`}
      title={cover(practice ? "practice" : "title")}
      subtitle={note ?? show.catalog.map(map).name}
      buttons={bar}
    >
      <main>
        <Field show={show} />
        <Standing show={show} />
        <Shared show={show} />
        <Banner show={show} />
        {scores && !practice && (
          <section class={`${styles.board} ${layout.panel}`}>
            <Scoreboard show={show} />
            <small class={prose.muted}>{t("catchesUp")}</small>
          </section>
        )}
        {children}
      </main>
    </GamePage>
  );
}
