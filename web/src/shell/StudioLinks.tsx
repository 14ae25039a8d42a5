// The ways into the Studio: from the home page, and back from a match that it started.
import anvil from "icon:anvil";
import { identityHeaders } from "../net/identity";
import { tabMemory } from "../net/memory";
import controls from "./controls.module.css";
import { GLYPHS, Icon } from "./Icon";
import { href, route } from "./route";
import { t } from "./text";
import styles from "./top-bar.module.css";

const KEY = "studio.return";

/** Whether this browser came by the start-up link. Only the server can say that the secret is right. */
export const holdsOwnerSecret = (): boolean => "X-Fracas-Owner" in identityHeaders();

export const markWayBack = (): void => tabMemory.write(KEY, location.hash);

export const wayBack = (): string => (route.value[0] === "studio" ? "" : tabMemory.read(KEY, ""));

route.watch(() => {
  if (route.value.length === 0 || route.value[0] === "studio") tabMemory.write(KEY, null);
});

export function StudioEntry() {
  if (!holdsOwnerSecret()) return null;
  return (
    <a class={`${controls.button} ${styles.studioLink}`} href={href("studio")} aria-label={t("studio")}>
      <Icon path={anvil} />
      <span>{t("studio")}</span>
    </a>
  );
}

export function StudioReturn() {
  return (
    <a class={`${controls.button} ${styles.studioLink}`} href={wayBack()} aria-label={t("backToStudio")}>
      <Icon path={GLYPHS.undo} />
      <span>{t("studio")}</span>
    </a>
  );
}
