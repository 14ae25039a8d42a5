// One pack's page: the bar that plays and exports it, above one of its tabs.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOffline } from "../net/refusal";
import { useStore } from "../net/store";
import { loadCard } from "../shell/cards";
import controls from "../shell/controls.module.css";
import { GLYPHS, Icon } from "../shell/Icon";
import { Loading, useLoad } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import overlays from "../shell/overlays.module.css";
import { href } from "../shell/route";
import { tip } from "../shell/Tooltip";
import { TopBar } from "../shell/TopBar";
import { t as shell } from "../shell/text";
import { benchOf, type TabProps } from "./bench";
import { Erased } from "./Erased";
import { Faults } from "./Faults";
import { ExportButton, FolderPath, ShareButton } from "./Folder";
import { Lab } from "./lab/Lab";
import { PublishButton } from "./Publish";
import { play } from "./play";
import { Refused } from "./Refused";
import { Sandbox } from "./sandbox/Sandbox";
import styles from "./studio.module.css";
import { Tables } from "./Tables";
import { t } from "./text";

/** Each is at `#/studio/KEY/ID`. The bar lists them if there are several. */
const TABS: { id: string; title(): string; Page: ComponentType<TabProps> }[] = [
  { id: "tables", title: () => t("tables"), Page: Tables },
  { id: "sandbox", title: () => t("sandbox"), Page: Sandbox },
  { id: "lab", title: () => t("lab"), Page: Lab },
];

export function Workbench({ packKey, tab, detail }: { packKey: string; tab?: string; detail?: string }) {
  const bench = benchOf(packKey);
  const { pack, help, lost, snag } = useStore(bench);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => bench.follow(), [attempt]);
  const { value: cover } = useLoad(
    async () => (pack?.game ? (await loadCard(pack.game, pack.name))?.cover : undefined),
    [pack?.game, pack?.name],
  );
  if (!pack || (lost && !isOffline(lost)))
    return <Loading load={{ error: lost, reload: () => setAttempt(attempt + 1) }} />;

  const tabs = TABS.filter(({ id }) => id !== "sandbox" || help?.sandbox);
  const current = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const title = (
    <div class={styles.title}>
      <a href={href("studio")}>{shell("studio")}</a>
      <h1>{pack.name}</h1>
      <FolderPath folder={pack.folder} />
    </div>
  );
  return (
    <div
      class={`${layout.page} ${styles.workbench}`}
      data-game={pack.game}
      style={{ "--accent": cover?.accent }}
    >
      <TopBar title={title}>
        {tabs.length > 1 && (
          <nav class={styles.tabs}>
            {tabs.map((each) => (
              <a
                key={each.id}
                href={href("studio", packKey, each.id)}
                aria-current={each === current ? "page" : undefined}
              >
                {each.title()}
              </a>
            ))}
          </nav>
        )}
        <ExportButton pack={pack} />
        <ShareButton pack={pack} />
        <PublishButton pack={pack} />
        <button
          type="button"
          class={`${controls.primary} ${styles.play}`}
          aria-label={t("playThis")}
          onClick={() => play(bench)}
          ref={tip(() => t("playHint"))}
        >
          <Icon path={GLYPHS.play} />
          <span>{t("playThis")}</span>
        </button>
      </TopBar>
      <Erased pack={pack} />
      <Refused bench={bench} />
      {pack.game && current ? (
        <current.Page key={pack.game} bench={bench} pack={pack} game={pack.game} detail={detail} />
      ) : (
        <Faults bench={bench} pack={pack} />
      )}
      {!!lost && !snag && (
        <div class={overlays.notice} role="status">
          {shell("error.offline")}
        </div>
      )}
    </div>
  );
}
