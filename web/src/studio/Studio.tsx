// The Studio's pages: `#/studio` lists the packs, and `#/studio/KEY/TAB/DETAIL` is one of them.
import { useStore } from "../net/store";
import controls from "../shell/controls.module.css";
import layout from "../shell/layout.module.css";
import overlays from "../shell/overlays.module.css";
import { href, route } from "../shell/route";
import { holdsOwnerSecret } from "../shell/StudioLinks";
import { TopBar } from "../shell/TopBar";
import { t as shell } from "../shell/text";
import { Start } from "./Start";
import { t } from "./text";
import { Workbench } from "./Workbench";

function Refused() {
  return (
    <div class={layout.page}>
      <TopBar title={<h1>{shell("studio")}</h1>} />
      <main class={layout.centred}>
        <div class={`${layout.panel} ${overlays.failure}`} role="alert">
          <h2>{t("ownerOnly")}</h2>
          <p>{t("ownerWhy")}</p>
          <a class={controls.primary} href={href()}>
            {shell("home")}
          </a>
        </div>
      </main>
    </div>
  );
}

export function Studio() {
  const [page, key, tab, detail] = useStore(route);
  if (page !== "studio") return null;
  if (!holdsOwnerSecret()) return <Refused />;
  return key ? <Workbench key={key} packKey={key} tab={tab} detail={detail} /> : <Start />;
}
