// The campaign's page: a scene, the formations before a battle, or the ending, as the server has it.

import again from "icon:cycle";
import trophy from "icon:laurels-trophy";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CodexButton } from "../../../combat/codex";
import { useCareer } from "../../../shell/career";
import controls from "../../../shell/controls.module.css";
import { DamagedCareer } from "../../../shell/DamagedCareer";
import { Dialog } from "../../../shell/Dialog";
import { Icon, IconButton } from "../../../shell/Icon";
import { Loading } from "../../../shell/Loading";
import layout from "../../../shell/layout.module.css";
import { startMatch } from "../../../shell/matches";
import prose from "../../../shell/prose.module.css";
import { TopBar } from "../../../shell/TopBar";
import topBar from "../../../shell/top-bar.module.css";
import { Place } from "../../../stock/Place";
import { Spoils } from "../battle/Spoils";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { t as cover } from "../cover-text";
import { GAME } from "../modes";
import { t } from "../text";
import type { CampaignView } from "../wire";
import { Ending } from "./Ending";
import { Muster } from "./Muster";
import { lastReward, rememberReward } from "./memory";
import { Scene } from "./Scene";

function Title({
  view: { stage, encounter, battles, backdrop },
  catalog,
}: {
  view: CampaignView;
  catalog: Catalog;
}) {
  const due = stage === "battle" && encounter;
  return (
    <>
      <h1>
        {due ? catalog.battleTitle(due.battle) : (catalog.backdrop(backdrop)?.name ?? cover("campaign"))}
      </h1>
      {due && <span class={topBar.subtitle}>{t("battleOf", { number: due.number, count: battles })}</span>}
    </>
  );
}

export function Campaign({
  pack,
  catalog,
  packs,
}: {
  pack: string;
  catalog: Catalog;
  packs: ComponentChildren;
}) {
  const career = useCareer(GAME, pack);
  const [dialog, setDialog] = useState<"restart" | "reward" | null>(null);
  if (!career.value)
    return (
      <Loading load={career}>
        <DamagedCareer game={GAME} pack={pack} load={career} />
      </Loading>
    );

  const view = career.value.view as CampaignView;
  const reward = view.begun ? lastReward(pack) : null;
  const close = () => setDialog(null);
  const restart = () => {
    close();
    rememberReward(pack, null);
    career.restart();
  };

  return (
    <div class={`${layout.page} ${layout.fitted}`} data-game={GAME} data-stage={view.stage}>
      <Place id={view.backdrop} catalog={catalog} />
      <TopBar title={<Title view={view} catalog={catalog} />}>
        {view.begun && <IconButton icon={again} label={t("restart")} onClick={() => setDialog("restart")} />}
        <CodexButton>
          <Codex catalog={catalog} />
        </CodexButton>
      </TopBar>
      <main>
        {view.stage !== "battle" && packs}
        {view.stage === "scene" && (
          <Scene view={view} catalog={catalog} onCommand={(verb) => career.busy() || career.amend({ verb })}>
            {reward && (
              <button type="button" class={controls.button} onClick={() => setDialog("reward")}>
                <Icon path={trophy} />
                {t("lastReward")}
              </button>
            )}
          </Scene>
        )}
        {view.stage === "battle" && view.encounter && (
          <Muster
            encounter={view.encounter}
            underWay={career.value.room !== null}
            catalog={catalog}
            onSwap={(...args) => career.amend({ verb: "swap", args })}
            onFight={() => career.settled().then(() => startMatch({ game: GAME, pack, career: true }))}
          />
        )}
        {view.stage === "finished" && (
          <Ending view={view} reward={reward} catalog={catalog} onRestart={() => setDialog("restart")} />
        )}
      </main>
      {dialog === "reward" && reward && (
        <Dialog title={t("lastReward")} onClose={close}>
          <Spoils reward={reward} catalog={catalog} />
        </Dialog>
      )}
      {dialog === "restart" && (
        <Dialog title={t("restartTitle")} onClose={close}>
          <p>{t("restartWarning")}</p>
          {career.value.room !== null && <p class={prose.lost}>{t("restartEndsBattle")}</p>}
          <div class={layout.row}>
            <button type="button" class={controls.button} onClick={close}>
              {t("keepGoing")}
            </button>
            <button type="button" class={controls.primary} onClick={restart}>
              {t("restart")}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
