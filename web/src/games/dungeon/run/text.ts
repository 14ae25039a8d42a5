// The words of the play screens. {floor}, {hp}, {feat} and the like are the theme's own.
import type { Phrases } from "../../../shell/translate";
import type { Catalog } from "../catalog";
import { rewordable } from "../rewording";
import { logPhrases } from "./log-text";
import { reasonPhrases } from "./reason-text";

export const phrases = {
  ...logPhrases,
  ...reasonPhrases,
  floorNumber: ["{floor} {n}", "第 {n} {floor}", "第 {n} {floor}"],
  areaNumber: ["{area} {n} of {of}", "{area} {n}/{of}", "{area} {n}/{of}"],
  bossAhead: ["{name} waits at its end", "{name}守在尽头", "{name}守在盡頭"],
  level: ["Level {n}", "等级 {n}", "等級 {n}"],
  levelUp: ["Level {n}!", "升至 {n} 级！", "升至 {n} 級！"],
  levelDown: ["Down to level {n}", "降至 {n} 级", "降至 {n} 級"],
  diceCount: ["Dice: {n}", "骰子：{n} 颗", "骰子：{n} 顆"],
  nextLevel: [
    "At {goal} {xp} you roll {n} dice.",
    "{xp}达到 {goal} 时可掷 {n} 颗骰子。",
    "{xp}達到 {goal} 時可擲 {n} 顆骰子。",
  ],
  emptySlot: ["No {consumable}", "无{consumable}", "無{consumable}"],
  ready: ["Ready", "可用", "可用"],
  cooling: ["Spent", "冷却中", "冷卻中"],
  refreshed: ["{name} is ready", "{name}已就绪", "{name}已就緒"],
  "kind.combat": ["In place of an attack", "代替一次攻击", "代替一次攻擊"],
  "kind.explore": ["While exploring", "探索时使用", "探索時使用"],
  "timing.combat": ["In a fight", "战斗中使用", "戰鬥中使用"],
  "timing.any": ["At any time", "随时可用", "隨時可用"],
  "timing.check": ["Before a check", "检定前使用", "檢定前使用"],
  "about.hp": ["At 0, the run is over.", "归零则冒险结束。", "歸零則冒險結束。"],
  "about.armor": [
    "Taken off each hit. At most {armorCap}.",
    "减免每次受到的攻击，上限 {armorCap}。",
    "減免每次受到的攻擊，上限 {armorCap}。",
  ],
  "about.xp": [
    "Your level follows it, so spending it can cost a die.",
    "等级随之升降，花掉它可能少一颗骰子。",
    "等級隨之升降，花掉它可能少一顆骰子。",
  ],
  "about.supply": [
    "Each {exit} takes {upkeep}. Without it, {hunger} takes {loss} {hp}.",
    "每次通过{exit}消耗 {upkeep} 点；不足时因{hunger}失去 {loss} 点{hp}。",
    "每次通過{exit}消耗 {upkeep} 點；不足時因{hunger}失去 {loss} 點{hp}。",
  ],
  "about.currency": [
    "For trading, and for tipping the odds.",
    "用于交易，也能买来好运。",
    "用於交易，也能買來好運。",
  ],
  "room.here": ["You are here", "当前位置", "目前位置"],
  "room.cleared": ["Done", "已完成", "已完成"],
  "room.evaded": ["Slipped past", "已绕过", "已繞過"],
  "room.lost": ["Out of reach", "无法到达", "無法到達"],
  "room.right": ["Go right", "向右走", "向右走"],
  "room.down": ["Go down", "向下走", "向下走"],
  "room.peek": ["Look", "查看", "查看"],
  unseen: [
    "There is no telling what this {room} holds.",
    "无从得知这个{room}里有什么。",
    "無從得知這個{room}裡有什麼。",
  ],
  chooseWay: ["Choose your next {room}", "选择下一个{room}", "選擇下一個{room}"],
  chooseOne: ["Choose one", "选择一项", "選擇一項"],
  choosePeek: [
    "Turn over a hidden {room} ({n} left)",
    "翻开一个未知{room}（还剩 {n} 次）",
    "翻開一個未知{room}（還剩 {n} 次）",
  ],
  attack: ["Attack", "攻击力", "攻擊力"],
  reward: ["Reward", "奖励", "獎勵"],
  phase: ["Phase {n} of {of}", "阶段 {n}/{of}", "階段 {n}/{of}"],
  outcomes: ["Outcomes", "结果表", "結果表"],
  "branch.passed": ["Pass: any die shows {n}+", "成功：任一骰子不小于 {n}", "成功：任一骰子不小於 {n}"],
  "branch.failed": ["Fail", "失败", "失敗"],
  nothing: ["Nothing happens.", "无事发生。", "無事發生。"],
  shiftFree: [
    "If you pass, you may turn the event die by 1.",
    "成功后可将事件骰 ±1。",
    "成功後可將事件骰 ±1。",
  ],
  shiftPaid: [
    "After the roll, {n} {currency} buys +1.",
    "掷骰后可花 {n} {currency}使点数 +1。",
    "擲骰後可花 {n} {currency}使點數 +1。",
  ],
  shift: ["Turn the event die {by}", "事件骰 {by}", "事件骰 {by}"],
  exitPaid: [
    "Going on takes {n} {supply}.",
    "继续前进消耗 {n} 点{supply}。",
    "繼續前進消耗 {n} 點{supply}。",
  ],
  exitHungry: [
    "Not enough {supply}: {hunger} will take {n} {hp}.",
    "{supply}不足：将因{hunger}失去 {n} 点{hp}。",
    "{supply}不足：將因{hunger}失去 {n} 點{hp}。",
  ],
  exitRefresh: ["Your skills will be ready again.", "技能将会刷新。", "技能將會刷新。"],
  roll: ["Roll", "掷骰", "擲骰"],
  rollCrit: ["Roll the crit", "追加暴击", "追加暴擊"],
  strike: ["Strike for {n}", "攻击：{n} 点", "攻擊：{n} 點"],
  strikeNothing: ["Take the miss", "接受失误", "接受失誤"],
  endRound: ["End the round", "结束回合", "結束回合"],
  accept: ["Accept", "接受", "接受"],
  leave: ["Leave", "离开", "離開"],
  descend: ["Go on", "继续前进", "繼續前進"],
  use: ["Use", "使用", "使用"],
  drop: ["Drop", "丢弃", "丟棄"],
  cancel: ["Cancel", "取消", "取消"],
  buy: ["Buy", "购买", "購買"],
  sell: ["Sell", "出售", "出售"],
  space: ["Space", "空格", "空白鍵"],
  found: ["Found: {name}", "发现：{name}", "發現：{name}"],
  swap: ["Take it, and drop {name}", "拿走，并丢弃{name}", "拿走，並丟棄{name}"],
  pass: ["Leave it", "不要了", "不要了"],
  featTitle: ["{feat}: reroll this die", "{feat}：重掷这颗骰子", "{feat}：重擲這顆骰子"],
  featText: ["The new face stands.", "必须接受新的点数。", "必須接受新的點數。"],
  pay: ["Pay {n} {name}", "支付 {n} {name}", "支付 {n} {name}"],
  die: ["Die {n}: {value}", "第 {n} 颗骰子：{value}", "第 {n} 顆骰子：{value}"],
  "die.crit": [
    "A crit: roll it again and add, for free.",
    "暴击：免费再掷一次并累加。",
    "暴擊：免費再擲一次並累加。",
  ],
  "die.feat": [
    "{feat}: reroll it for {xpCost} {xp} or {hpCost} {hp}.",
    "{feat}：花 {xpCost} {xp}或 {hpCost} {hp}重掷。",
    "{feat}：花 {xpCost} {xp}或 {hpCost} {hp}重擲。",
  ],
  crit: ["Crit!", "暴击！", "暴擊！"],
  miss: ["Miss", "失误", "失誤"],
  total: ["Total", "合计", "合計"],
  dice: ["Dice", "骰子", "骰子"],
  eventDie: ["Event die", "事件骰", "事件骰"],
  "eventDie.fight": [
    "The enemy misses on {low} or less, and ignores {armor} on {high} or more.",
    "不大于 {low} 时敌人落空，不小于 {high} 时无视{armor}。",
    "不大於 {low} 時敵人落空，不小於 {high} 時無視{armor}。",
  ],
  "eventDie.table": [
    "It picks the row of the table.",
    "它决定结果表中的哪一行。",
    "它決定結果表中的哪一列。",
  ],
  "answer.miss": ["It will miss", "敌人将落空", "敵人將落空"],
  "answer.hit": ["It will hit for {n}", "敌人将造成 {n} 点伤害", "敵人將造成 {n} 點傷害"],
  "answer.pierce": ["It will pierce for {n}", "敌人将穿透造成 {n} 点伤害", "敵人將穿透造成 {n} 點傷害"],
  "answer.stunned": ["It can't attack", "敌人无法攻击", "敵人無法攻擊"],
  fatal: ["That would be the end of you", "这一击将致命", "這一擊將致命"],
  finishing: ["A finishing blow", "足以击倒敌人", "足以擊倒敵人"],
  missed: ["Miss", "落空", "落空"],
  pierced: ["Pierced!", "穿透！", "穿透！"],
  cantAct: ["Can't attack", "无法攻击", "無法攻擊"],
  paused: ["Paused", "已暂停", "已暫停"],
  resume: ["Resume", "继续游戏", "繼續遊戲"],
  guide: ["How to play", "玩法说明", "玩法說明"],
  quit: ["Save and quit to title", "保存并回到标题", "儲存並回到標題"],
  abandon: ["Abandon the run", "放弃本局", "放棄本局"],
  abandonWarning: [
    "This ends the run, and is recorded as a loss.",
    "本局将就此结束，并记为一次失败。",
    "本局將就此結束，並記為一次失敗。",
  ],
  back: ["Back", "返回", "返回"],
  keys: [
    "Space: main action · → ↓: move · 1-9: dice and options · Q, E: skills",
    "空格：主要行动 · → ↓：移动 · 1-9：骰子与选项 · Q、E：技能",
    "空白鍵：主要行動 · → ↓：移動 · 1-9：骰子與選項 · Q、E：技能",
  ],
  "hint.move": [
    "You can only go right or down, towards the {exit}. Pick a lit card.",
    "只能向右或向下走向{exit}。点选一张亮起的卡牌。",
    "只能向右或向下走向{exit}。點選一張亮起的卡牌。",
  ],
  "hint.moveByTouch": [
    "Go right or down, towards the {exit}. Tap a lit card to enter, or hold it to read it first.",
    "向右或向下走向{exit}。点按亮起的卡牌进入，长按可先查看详情。",
    "向右或向下走向{exit}。點按亮起的卡牌進入，長按可先查看詳情。",
  ],
  "hint.crit": [
    "A crit! Roll the golden die again for free, and add it on.",
    "暴击！金色骰子可以免费再掷一次并累加。",
    "暴擊！金色骰子可以免費再擲一次並累加。",
  ],
  "hint.outcome": [
    "The lit row is yours. Accept it, or turn the event die by 1.",
    "亮起的就是结果。接受它，或将事件骰调整 1 点。",
    "亮起的就是結果。接受它，或將事件骰調整 1 點。",
  ],
  "hint.fight": [
    "Your dice add up to your damage. The event die decides the enemy's reply.",
    "骰子点数之和就是伤害，事件骰决定敌人的反击。",
    "骰子點數之和就是傷害，事件骰決定敵人的反擊。",
  ],
  "hint.strike": [
    "A poor roll? Pick a die to reroll it with a {feat}.",
    "点数不好？点选骰子，用{feat}重掷。",
    "點數不好？點選骰子，用{feat}重擲。",
  ],
  "hint.event": [
    "The table shows what can happen, and the odds.",
    "结果表列出了所有可能的结果及其概率。",
    "結果表列出了所有可能的結果及其機率。",
  ],
} as const satisfies Phrases;

const translate = rewordable("run", phrases);

export type Wording = typeof translate;

/** Themes write their words as they are in mid-sentence. */
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const wordingOf =
  ({ words }: Catalog): Wording =>
  (key, values) =>
    capital(translate(key, { ...words, ...values }));
