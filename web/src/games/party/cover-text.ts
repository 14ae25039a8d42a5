// The words that the home page needs.
import { type Phrases, translator } from "../../shell/translate";

export const phrases = {
  title: ["Party", "小队征途", "小隊征途"],
  tagline: [
    "Two formations, and the swiftest strikes first. Lead your companions to the end of the story.",
    "两军列阵，快者先攻。带领同伴，走到故事的尽头。",
    "兩軍列陣，快者先攻。帶領同伴，走到故事的盡頭。",
  ],
  quickStart: ["A campaign that is saved as you go.", "战役进度随时保存。", "戰役進度隨時儲存。"],
  progress: [
    "Continue the campaign: battle {number} of {count}.",
    "继续战役：第 {number} 战，共 {count} 战。",
    "繼續戰役：第 {number} 戰，共 {count} 戰。",
  ],
  won: ["You have won every battle.", "你已赢下所有战斗。", "你已贏下所有戰鬥。"],
  side0: ["First side", "甲方", "甲方"],
  side1: ["Second side", "乙方", "乙方"],
  campaign: ["Campaign", "战役", "戰役"],
  skirmish: ["Skirmish", "自由对战", "自由對戰"],
  battle: ["Single battle", "单场战斗", "單場戰鬥"],
  "campaign.blurb": [
    "Follow the story, and grow stronger with each victory.",
    "跟随故事前行，越战越强。",
    "跟隨故事前行，越戰越強。",
  ],
  "skirmish.blurb": [
    "Any two formations, against a bot or a friend.",
    "任意两套阵型，对战电脑或朋友。",
    "任意兩套陣型，對戰電腦或朋友。",
  ],
  "battle.blurb": [
    "Fight any of the story's battles on its own.",
    "单独挑战故事中的任意一战。",
    "單獨挑戰故事中的任意一戰。",
  ],
} as const satisfies Phrases;

export const t = translator(phrases);
