// Files going to and from the player's disk.
import folder from "icon:open-folder";
import { api } from "../net/http";
import controls from "./controls.module.css";
import { Icon } from "./Icon";
import { report } from "./Notices";

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveReplay(game: string, room: string): void {
  api.replayFile(room).then((file) => saveFile(`${game}-${room}.fracas.json`, file), report);
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept: string;
  onFile(file: File): void;
}) {
  const chosen = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    // Copied before the input is cleared, which lets the same file be chosen again once it is mended.
    const copy = new File([await file.arrayBuffer()], file.name);
    input.value = "";
    onFile(copy);
  };
  return (
    <label class={controls.button}>
      <Icon path={folder} />
      {label}
      <input type="file" accept={accept} onChange={(event) => chosen(event.currentTarget).catch(report)} />
    </label>
  );
}
