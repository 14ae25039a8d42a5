// The settings, for their own screen and for the pause menu.
import { SettingsForm } from "../../../shell/SettingsForm";
import styles from "./menus.module.css";

export function SettingsPanel() {
  return (
    <div class={styles.settingsPanel}>
      <SettingsForm />
    </div>
  );
}
