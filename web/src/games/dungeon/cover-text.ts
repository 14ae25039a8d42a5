// The words that the home page needs.
import { type Phrases, translator } from "../../shell/translate";

export const phrases = {
  title: ["Dungeon", "骰子地牢", "骰子地牢"],
  tagline: [
    "One hero, a handful of dice, and no way back up. Pick your path and push your luck.",
    "一位英雄，一把骰子，没有回头路。选好道路，赌上运气。",
    "一位英雄，一把骰子，沒有回頭路。選好道路，賭上運氣。",
  ],
  quickStart: ["A new run, saved as you go.", "开始新的冒险，进度随时保存。", "開始新的冒險，進度隨時儲存。"],
  underWay: [
    "Your run is waiting where you left it.",
    "冒险正在你离开的地方等着你。",
    "冒險正在你離開的地方等著你。",
  ],
  run: ["Run", "冒险", "冒險"],
  practice: ["Unrecorded run", "不计入记录的冒险", "不列入紀錄的冒險"],
  menu: ["Title screen", "标题画面", "標題畫面"],
  characters: ["Characters", "角色", "角色"],
  records: ["Records", "记录", "紀錄"],
  "menu.blurb": [
    "Your save, the settings and a choice of theme.",
    "存档、设置与主题选择。",
    "存檔、設定與主題選擇。",
  ],
  "characters.blurb": [
    "Choose who goes down, or type a friend's seed.",
    "选择出发的角色，或输入朋友的种子。",
    "選擇出發的角色，或輸入朋友的種子。",
  ],
  "records.blurb": [
    "Every run, how deep it went and what ended it.",
    "每次冒险走了多深，又止步于何处。",
    "每次冒險走了多深，又止步於何處。",
  ],
} as const satisfies Phrases;

export const t = translator(phrases);
