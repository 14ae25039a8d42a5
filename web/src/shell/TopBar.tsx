// The bar across the top of every page: the way home, the page's own items, and the settings.
import cog from "icon:cog";
import loud from "icon:speaker";
import quiet from "icon:speaker-off";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { GLYPHS, Icon, IconButton } from "./Icon";
import { href, route } from "./route";
import { SettingsForm } from "./SettingsForm";
import { StudioReturn, wayBack } from "./StudioLinks";
import { SPEEDS, settings } from "./settings";
import { tip } from "./Tooltip";
import { t } from "./text";

/** Steps through the animation speeds. */
export function SpeedButton() {
  const { speed } = settings.value;
  const faster = () => settings.patch({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] });
  return (
    <button
      type="button"
      class="speed-button"
      aria-label={`${t("speed")}: ${t(speed)}`}
      onClick={faster}
      ref={tip(() => t("speed"))}
    >
      <b>{"▸".repeat(SPEEDS.indexOf(speed) + 1)}</b>
      <span>{t(speed)}</span>
    </button>
  );
}

export function TopBar({ title, children }: { title?: ComponentChildren; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const { sound } = settings.value;
  return (
    <header class="top-bar">
      {route.value.length === 0 ? (
        <span class="wordmark">Fracas</span>
      ) : wayBack() ? (
        <StudioReturn />
      ) : (
        <a class="icon-button" href={href()} aria-label={t("home")} ref={tip(() => t("home"))}>
          <Icon path={GLYPHS.home} />
        </a>
      )}
      <div class="top-title">{title}</div>
      {children}
      <span class="sound-toggle">
        <IconButton
          icon={sound ? loud : quiet}
          label={t("sound")}
          pressed={sound}
          onClick={() => settings.patch({ sound: !sound })}
        />
      </span>
      <IconButton icon={cog} label={t("settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings")} onClose={() => setOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </header>
  );
}
