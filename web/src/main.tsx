// The entry point.
import { render } from "preact";
import "./shell/styles/base.css";
import "./shell/styles/controls.css";
import "./shell/styles/overlays.css";
import { claimOwnerLink } from "./net/identity";
import { App } from "./shell/App";
import { followAddressBar } from "./shell/route";

claimOwnerLink();
followAddressBar();
render(<App />, document.getElementById("app") as HTMLElement);
