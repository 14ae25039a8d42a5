// The words that the home page needs.
import { type Phrases, translator } from "../../shell/translate";

export const phrases = {
  title: ["Ships", "舰队对决", "艦隊對決"],
  tagline: [
    "Give every ship its order, then let the broadside fly. The last fleet afloat wins.",
    "给每艘船下令，然后万炮齐发。留在海面上的舰队就是赢家。",
    "給每艘船下令，然後萬砲齊發。留在海面上的艦隊就是贏家。",
  ],
  quickStart: [
    "A short battle. Opponent: {bot}.",
    "一场简短的海战。对手：{bot}。",
    "一場簡短的海戰。對手：{bot}。",
  ],
  firstSide: ["Side A", "A 方", "A 方"],
  secondSide: ["Side B", "B 方", "B 方"],
  battle: ["Battle", "格斗模式", "格鬥模式"],
  advanced: ["Advanced", "高级模式", "進階模式"],
  random: ["Random", "随机模式", "隨機模式"],
  boss: ["Boss", "首领战", "首領戰"],
  sandbox: ["Sandbox", "沙盒模式", "沙盒模式"],
  test: ["Test", "测试模式", "測試模式"],
  "battle.blurb": ["Two small fleets, ready to sail.", "两支小舰队，即刻开战。", "兩支小艦隊，即刻開戰。"],
  "advanced.blurb": ["Buy your own fleet, in secret.", "秘密选购你自己的舰队。", "祕密選購你自己的艦隊。"],
  "random.blurb": ["Make the best of what you're dealt.", "随机舰队，随机应变。", "隨機艦隊，隨機應變。"],
  "boss.blurb": ["A whole fleet against one monster.", "整支舰队对阵一头巨兽。", "整支艦隊對陣一頭巨獸。"],
  "sandbox.blurb": ["Any ships on either side.", "双方舰船，任你搭配。", "雙方艦船，任你搭配。"],
  "test.blurb": [
    "Bots play many games. See who wins.",
    "让电脑批量对战，查看胜率。",
    "讓電腦批次對戰，查看勝率。",
  ],
} as const satisfies Phrases;

export const t = translator(phrases);
