// Whose work is in the client, and on what terms.
import { site } from "../net/site";
import { Dialog } from "./Dialog";
import { t } from "./text";

const Link = ({ to, children }: { to: string; children: string }) => (
  <a href={to} target="_blank" rel="noreferrer">
    {children}
  </a>
);

export function Credits({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("credits")} onClose={onClose}>
      {site?.credits.map((line) => (
        <p key={line}>
          <strong>{line}</strong>
        </p>
      ))}
      <p>{t(site ? "madeWith" : "creditFracas")}</p>
      <p>
        {t("creditIcons")}
        <br />
        <Link to="https://game-icons.net">game-icons.net</Link> ·{" "}
        <Link to="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>
      </p>
      <p>
        {t("creditSound")}
        <br />
        <Link to="https://github.com/KilledByAPixel/ZzFX">ZzFX</Link> · MIT
      </p>
      <p>{t("creditCode")} (MIT)</p>
      {site && (
        <p>
          <Link to="LICENSES.txt">{t("licences")}</Link>
        </p>
      )}
    </Dialog>
  );
}
