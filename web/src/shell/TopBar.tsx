// The bar across the top of every page: the way home, the page's own items, and the settings.
import cog from "icon:cog";
import loud from "icon:speaker";
import quiet from "icon:speaker-off";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { site } from "../net/site";
import controls from "./controls.module.css";
import { Dialog } from "./Dialog";
import { GLYPHS, Icon, IconButton } from "./Icon";
import prose from "./prose.module.css";
import { href, route } from "./route";
import { SettingsForm } from "./SettingsForm";
import { StudioReturn, wayBack } from "./StudioLinks";
import { SPEEDS, settings } from "./settings";
import { tip } from "./Tooltip";
import { t } from "./text";
import styles from "./top-bar.module.css";

/** Steps through the animation speeds. */
export function SpeedButton() {
  const { speed } = settings.value;
  const faster = () => settings.patch({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] });
  return (
    <button
      type="button"
      class={controls.speedButton}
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
    <header class={styles.topBar}>
      {route.value.length === 0 ? (
        <span class={styles.wordmark}>{!site && "Fracas"}</span>
      ) : wayBack() ? (
        <StudioReturn />
      ) : (
        <a class={controls.iconButton} href={href()} aria-label={t("home")} ref={tip(() => t("home"))}>
          <Icon path={GLYPHS.home} />
        </a>
      )}
      <div class={`${styles.topTitle} ${prose.clipped}`}>{title}</div>
      {children}
      <span class={styles.soundToggle}>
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
