// What the home page says of Arena.
import { type Phrases, translator } from "../../shell/translate";

export const phrases = {
  title: ["Arena", "竞技场", "競技場"],
  tagline: [
    "Six heroes, one closing ring. Aim, dodge, and be the last one standing.",
    "六位英雄，一道不断收缩的光圈。瞄准、闪避，战到最后。",
    "六位英雄，一道不斷收縮的光圈。瞄準、閃避，戰到最後。",
  ],
  quickStart: [
    "Pick a hero, and duel an easy bot.",
    "挑选英雄，与简单电脑单挑。",
    "挑選英雄，與簡單電腦單挑。",
  ],
  duel: ["Duel", "单挑", "單挑"],
  "duel.blurb": ["One against one, at three levels.", "一对一，三种难度。", "一對一，三種難度。"],
  teams: ["Team brawl", "团战", "團戰"],
  "teams.blurb": [
    "Two or three a side, with bots beside you.",
    "每方两到三人，电脑与你并肩作战。",
    "每方兩到三人，電腦與你並肩作戰。",
  ],
  practice: ["Practice range", "练习场", "練習場"],
  "practice.blurb": [
    "Try every skill on dummies, in slow motion if you like.",
    "对着木桩试遍所有技能，还能放慢时间。",
    "對著木樁試遍所有技能，還能放慢時間。",
  ],
  sides: ["{first} v {second}", "{first} 对 {second}", "{first} 對 {second}"],
} as const satisfies Phrases;

export const t = translator(phrases);
