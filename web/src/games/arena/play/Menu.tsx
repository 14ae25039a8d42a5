// What Arena puts in the pause menu.

import { useState } from "preact/hooks";
import { MenuButton, PauseMenu } from "../../../live/PauseMenu";
import type { Pause } from "../../../live/pause";
import { isTouch } from "../../../live/touch";
import type { Room } from "../../../net/room";
import { go } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import type { Show } from "../field/show";
import { Reference } from "../menus/Codex";
import { Controls, ControlsForm } from "../menus/Controls";
import { HeroSheet, Roster } from "../menus/HeroSheet";
import { t } from "../text";

export function Menu({ room, show, pause }: { room: Room; show: Show; pause: Pause }) {
  const [read, setRead] = useState(show.hero?.hero);
  const { catalog } = show;
  const { practice } = show.view.value;
  const hero = catalog.pickable(read);
  const codex = (
    <>
      <Roster {...{ hero, catalog }} onChange={setRead} />
      <HeroSheet {...{ hero, catalog }} />
      <Reference catalog={catalog} map={show.view.value.map} />
    </>
  );
  const keys = isTouch() ? [] : [{ title: t("changeKeys"), content: <ControlsForm /> }];
  return (
    <PauseMenu
      pause={pause}
      above={<Controls />}
      pages={[...keys, { title: shell("codex"), wide: true, content: codex }]}
      resign={practice ? undefined : { room }}
      below={practice && <MenuButton label={t("leave")} onClick={() => go()} />}
    />
  );
}
