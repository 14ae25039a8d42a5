// What the home page says of Blocks.
import { type Phrases, translator } from "../../shell/translate";

export const phrases = {
  title: ["Blocks", "方块", "方塊"],
  tagline: [
    "Clear lines, chain combos, and bury your rivals.",
    "消行、连击，把对手埋进垃圾行。",
    "消行、連擊，把對手埋進垃圾行。",
  ],
  quickStart: [
    "You against an easy bot. The last one standing wins.",
    "与简单电脑对战，坚持到最后即获胜。",
    "與簡單電腦對戰，撐到最後即獲勝。",
  ],
  solo: ["Solo", "单人", "單人"],
  "solo.blurb": [
    "Play for a high score as the pace climbs.",
    "速度越来越快，挑战最高分。",
    "速度越來越快，挑戰最高分。",
  ],
  bots: ["Against bots", "对战电脑", "對戰電腦"],
  "bots.blurb": [
    "Up to seven rivals, at three levels.",
    "最多七名对手，三种难度。",
    "最多七名對手，三種難度。",
  ],
  records: ["Records", "纪录", "紀錄"],
  "records.blurb": ["Your best scores and achievements.", "你的最高分与成就。", "你的最高分與成就。"],
  gameOver: ["Game over", "游戏结束", "遊戲結束"],
  players: ["{count} players", "{count} 人对战", "{count} 人對戰"],
} as const satisfies Phrases;

export const t = translator(phrases);
