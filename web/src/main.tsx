// The entry point.
import { render } from "preact";
// These come first and in this order, so that any other module's rule wins a tie with theirs.
import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import "./shell/layout.module.css";
import "./shell/prose.module.css";
import "./shell/controls.module.css";
import "./shell/top-bar.module.css";
import "./shell/overlays.module.css";
import { claimOwnerLink } from "./net/identity";
import { followOwner } from "./net/profiles";
import { site } from "./net/site";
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
void Promise.all([followOwner(), showLanguage(settings.value.language)]).then(async () => {
  if (site) await (await import("./site/start")).startSite(site);
  render(<App />, document.getElementById("app") as HTMLElement);
});
