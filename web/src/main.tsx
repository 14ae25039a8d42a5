// The entry point.
import { render } from "preact";
import "./shell/styles/base.css";
import "./shell/styles/controls.css";
import "./shell/styles/overlays.css";
import { claimOwnerLink } from "./net/identity";
import { followOwner } from "./net/profiles";
import { App } from "./shell/App";
import { dropStrayDoubleClicks } from "./shell/clicks";
import { leaveKeysToInputMethods } from "./shell/keys";
import { followAddressBar } from "./shell/route";
import { settings } from "./shell/settings";
import { showLanguage } from "./shell/translate";

claimOwnerLink();
leaveKeysToInputMethods();
dropStrayDoubleClicks();
followAddressBar();
void Promise.all([followOwner(), showLanguage(settings.value.language)]).then(() =>
  render(<App />, document.getElementById("app") as HTMLElement),
);
