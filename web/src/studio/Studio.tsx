// The Studio's pages: `#/studio` lists the packs, and `#/studio/KEY/TAB/DETAIL` is one of them.
import { useStore } from "../net/store";
import { href, route } from "../shell/route";
import { holdsOwnerSecret } from "../shell/StudioLinks";
import { TopBar } from "../shell/TopBar";
import { t as shell } from "../shell/text";
import { Start } from "./Start";
import { t } from "./text";
import { Workbench } from "./Workbench";
import "./studio.css";

function Refused() {
  return (
    <div class="page">
      <TopBar title={<h1>{shell("studio")}</h1>} />
      <main class="centred">
        <div class="panel failure" role="alert">
          <h2>{t("ownerOnly")}</h2>
          <p>{t("ownerWhy")}</p>
          <a class="button primary" href={href()}>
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
