// A battle's top bar: the speed, the log's switch on a narrow screen, and the codex.

import book from "icon:open-book";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../net/room";
import { Dialog } from "../shell/Dialog";
import { GLYPHS, IconButton } from "../shell/Icon";
import { ResignButton } from "../shell/Resign";
import { SpeedButton, TopBar } from "../shell/TopBar";
import { t } from "../shell/text";

export function CodexButton({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={book} label={t("codex")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("codex")} wide onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface Props {
  title: ComponentChildren;
  codex: ComponentChildren;
  /** A replay has none. */
  room?: Room;
  logOpen: boolean;
  onLog(open: boolean): void;
}

export function BattleBar({ title, codex, room, logOpen, onLog }: Props) {
  return (
    <TopBar title={title}>
      {room && <ResignButton room={room} />}
      <SpeedButton />
      <span class="log-toggle">
        <IconButton icon={GLYPHS.list} label={t("log")} pressed={logOpen} onClick={() => onLog(!logOpen)} />
      </span>
      <CodexButton>{codex}</CodexButton>
    </TopBar>
  );
}
