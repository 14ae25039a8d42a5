// Asks before a new game ends the run under way.
import { Confirm } from "../../../shell/Confirm";
import { href } from "../../../shell/route";
import { abandonRun } from "./runs";
import { t } from "./text";

interface Props {
  room: string;
  onAbandoned(): void;
  onClose(): void;
}

export function Abandoning({ room, onAbandoned, onClose }: Props) {
  const abandon = async () => (await abandonRun(room)) && onAbandoned();
  return (
    <Confirm title={t("abandonTitle")} action={t("abandon")} onConfirm={abandon} onClose={onClose}>
      {t("abandonWarning")} <a href={href("match", room)}>{t("resumeInstead")}</a>
    </Confirm>
  );
}
