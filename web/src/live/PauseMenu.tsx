// The menu that a pause opens, and the button for it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "../net/room";
import controls from "../shell/controls.module.css";
import { Dialog } from "../shell/Dialog";
import { GLYPHS, IconButton } from "../shell/Icon";
import prose from "../shell/prose.module.css";
import { ResignDialog, type Wording } from "../shell/Resign";
import { t as shell } from "../shell/text";
import type { Pause } from "./pause";
import { t } from "./text";

export function PauseButton({ pause }: { pause: Pause }) {
  const label = pause.stops ? shell("pause") : t("menu");
  return <IconButton icon={GLYPHS.pause} label={label} onClick={() => pause.toggle(true)} />;
}

export function MenuButton(props: { label: string; onClick(): void; primary?: boolean }) {
  const { label, onClick, primary } = props;
  return (
    <button
      type="button"
      class={primary ? controls.primary : controls.button}
      autofocus={primary}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

interface Props {
  pause: Pause;
  /** Each has a button, and opens over the menu. */
  pages: { title: string; wide?: boolean; content: ComponentChildren }[];
  /** Given while there is something to give up. */
  resign?: { room: Room; wording?: Wording };
  /** Whether a key other than Escape closes it. */
  closesOn?(code: string): boolean;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function PauseMenu({ pause, pages, resign, closesOn, above, below }: Props) {
  const [opened, open] = useState<number | "resign" | null>(null);
  const page = typeof opened === "number" && pages[opened];
  const [back, close] = [() => open(null), () => pause.toggle(false)];
  useEffect(() => {
    // Escape closes a dialog by itself.
    const onKey = ({ code, repeat }: KeyboardEvent) => {
      if (opened === null && !repeat && code !== "Escape" && closesOn?.(code)) close();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [opened, pause.toggle]);
  return (
    <>
      <Dialog title={t(pause.stops ? "paused" : "menu")} onClose={close}>
        {!pause.stops && <p class={prose.muted}>{t("playsOn")}</p>}
        {above}
        <MenuButton label={shell("resume")} onClick={close} primary />
        {pages.map(({ title }, at) => (
          <MenuButton key={title} label={title} onClick={() => open(at)} />
        ))}
        {resign && (
          <MenuButton label={resign.wording?.label ?? shell("resign")} onClick={() => open("resign")} />
        )}
        {below}
      </Dialog>
      {page && (
        <Dialog title={page.title} wide={page.wide} onClose={back}>
          {page.content}
        </Dialog>
      )}
      {opened === "resign" && resign && (
        <ResignDialog {...resign} onClose={(resigned) => (resigned ? close() : back())} />
      )}
    </>
  );
}
