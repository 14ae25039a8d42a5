// The bar across the top of every page: the way home, the page's own items, and the settings.
import cog from "icon:cog";
import loud from "icon:speaker";
import quiet from "icon:speaker-off";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../net/wire";
import { Choice } from "./Choice";
import { Dialog } from "./Dialog";
import { GLYPHS, Icon, IconButton } from "./Icon";
import { href, route } from "./route";
import { LANGUAGES, RATES, type Speed, settings } from "./settings";
import { tip } from "./Tooltip";
import { t } from "./text";

const SPEEDS = Object.keys(RATES) as Speed[];

function SettingsDialog({ onClose }: { onClose(): void }) {
  const { language, sound, speed, hints } = settings.value;
  const onOrOff = [[true, t("on")] as const, [false, t("off")] as const];
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Choice
        label={t("language")}
        value={language}
        options={Object.entries(LANGUAGES) as [Language, string][]}
        onChange={(language) => settings.patch({ language })}
      />
      <Choice
        label={t("speed")}
        value={speed}
        options={SPEEDS.map((speed) => [speed, t(speed)] as const)}
        onChange={(speed) => settings.patch({ speed })}
      />
      <Choice
        label={t("sound")}
        value={sound}
        options={onOrOff}
        onChange={(sound) => settings.patch({ sound })}
      />
      <Choice
        label={t("hints")}
        value={hints}
        options={onOrOff}
        onChange={(hints) => settings.patch({ hints, taught: [] })}
      />
    </Dialog>
  );
}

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
      ) : (
        <a class="icon-button" href={href()} aria-label={t("home")} ref={tip(() => t("home"))}>
          <Icon path={GLYPHS.home} />
        </a>
      )}
      <div class="top-title">{title}</div>
      {children}
      <IconButton
        icon={sound ? loud : quiet}
        label={t("sound")}
        pressed={sound}
        onClick={() => settings.patch({ sound: !sound })}
      />
      <IconButton icon={cog} label={t("settings")} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
