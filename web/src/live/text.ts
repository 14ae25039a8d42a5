// The words that real-time games share.
import { type Phrases, translator } from "../shell/translate";

export const phrases = {
  start: ["Start", "开始", "開始"],
  "bot.easy": ["Easy", "简单", "簡單"],
  "bot.normal": ["Normal", "普通", "普通"],
  "bot.smart": ["Smart", "聪明", "聰明"],
  "bot.mixed": ["Mixed", "混合", "混合"],

  watching: ["Watching", "观战中", "觀戰中"],
  results: ["Results", "结果", "結果"],
  menu: ["Menu", "菜单", "選單"],
  paused: ["Paused", "已暂停", "已暫停"],
  playsOn: [
    "The match goes on while this is open.",
    "菜单打开时，对局仍在进行。",
    "選單開啟時，對局仍在進行。",
  ],

  controls: ["Controls", "操作", "操作"],
  rebind: [
    "Choose a key to change it. Backspace clears it.",
    "点选按键即可修改，按退格键清除。",
    "點選按鍵即可修改，按退格鍵清除。",
  ],
  pressKey: ["Press a key", "请按键", "請按鍵"],
  unbound: ["none", "无", "無"],
  space: ["Space", "空格", "空白鍵"],
  left: ["L {key}", "左 {key}", "左 {key}"],
  right: ["R {key}", "右 {key}", "右 {key}"],
  reset: ["Restore the defaults", "恢复默认", "恢復預設"],
} as const satisfies Phrases;

export const t = translator(phrases);
