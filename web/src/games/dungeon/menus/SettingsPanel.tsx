// The settings, for their own screen and for the pause menu.
import { SettingsForm } from "../../../shell/SettingsForm";
import "./menus.css";

export function SettingsPanel() {
  return (
    <div class="settings-panel">
      <SettingsForm />
    </div>
  );
}
