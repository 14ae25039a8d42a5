// The images that cells name: choosing one, and showing it.
import { useRef } from "preact/hooks";
import { useLoad } from "../../shell/Loading";
import { studio } from "../api";
import type { Bench } from "../bench";
import { t } from "../text";
import type { ColumnHelp } from "../wire";
import styles from "./grid.module.css";
import { type Line, shownText } from "./lines";

const ACCEPTED = "image/png,image/jpeg,image/webp,image/gif";
const MOST_KEPT = 100;
/** By the version of the image, which is a hash of it. */
const fetched = new Map<string, Promise<string | null>>();

export function pictureOf(bench: Bench, path: string, version: string): Promise<string | null> {
  if (fetched.size > MOST_KEPT) fetched.clear();
  const url =
    fetched.get(version) ??
    studio.picture(bench.key, path).then(
      ({ url }) => url,
      () => {
        fetched.delete(version);
        return null;
      },
    );
  fetched.set(version, url);
  return url;
}

/** Whether the text is meant as an image's path, and no good image is there. */
export const isMissing = (column: ColumnHelp, text: string, images: Record<string, string>): boolean =>
  column.image && /[./\\]/.test(text) && !Object.hasOwn(images, text);

interface Props {
  bench: Bench;
  table: string;
  column: ColumnHelp;
  line: Line;
  onChosen(): void;
}

export function ChoosePicture({ bench, table, column, line, onChosen }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const text = shownText(line, column.name);
  const version = line.pictures[column.name];
  const missing = isMissing(column, text, bench.value.tables[table]?.images ?? {});
  const { value: url } = useLoad(async () => (version ? pictureOf(bench, text, version) : null), [version]);
  const chosen = (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (file) bench.addImage({ table, id: line.id, column: column.name }, file, missing ? text : file.name);
    // So that the same file can be chosen again once it is mended.
    field.value = "";
    onChosen();
  };
  return (
    <>
      <button
        type="button"
        class={styles.choose}
        data-missing={missing}
        onClick={() => input.current?.click()}
      >
        {version && url && <img src={url} alt="" />}
        {t(missing ? "chooseMissing" : "chooseImage")}
      </button>
      <input
        ref={input}
        type="file"
        accept={ACCEPTED}
        hidden
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}
