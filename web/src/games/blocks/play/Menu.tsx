// What Blocks puts in the pause menu.

import { PauseMenu } from "../../../live/PauseMenu";
import type { Pause } from "../../../live/pause";
import { t as live } from "../../../live/text";
import type { Room } from "../../../net/room";
import type { Catalog } from "../catalog";
import { ControlsForm } from "../menus/ControlsForm";
import { Guide } from "../menus/Guide";
import { t } from "../text";
import { bindings } from "./controls";

interface Props {
  catalog: Catalog;
  preset: string;
  pause: Pause;
  alone: boolean;
  /** Given while the board is in play. */
  room?: Room;
}

export function Menu({ catalog, preset, pause, alone, room }: Props) {
  const wording = alone ? { label: t("finish"), warning: t("resignWarning") } : undefined;
  return (
    <PauseMenu
      pause={pause}
      pages={[
        { title: live("controls"), content: <ControlsForm defaults={catalog.entries.handling} /> },
        { title: t("guide"), wide: true, content: <Guide catalog={catalog} preset={preset} /> },
      ]}
      resign={room && { room, wording }}
      closesOn={(code) => bindings.actionOf(code) === "pause"}
    />
  );
}
