// The words of the guide. Blanks take the theme's words and the pack's numbers.
import type { Phrases } from "../../../shell/translate";
import { rewordable } from "../rewording";

export const phrases = {
  guide: ["Guide", "指南", "指南"],
  rules: ["Rules", "规则", "規則"],
  events: ["Events", "事件", "事件"],
  effects: ["Effects", "效果", "效果"],
  bestiary: ["Bestiary", "敌人", "敵人"],
  path: ["Right or down", "向右或向下", "向右或向下"],
  "path.text": [
    "Each {area} is a grid of nine cards. Go right or down, one {room} at a time, to the {exit}. Every {floor} ends with a boss: beat all {floors} to win. At 0 {hp} the run is over.",
    "每个{area}是九张卡牌组成的方阵。每次向右或向下走一个{room}，直到{exit}。每一{floor}的尽头都有首领，击败全部 {floors} 个即获胜。{hp}归零则冒险结束。",
    "每個{area}是九張卡牌組成的方陣。每次向右或向下走一個{room}，直到{exit}。每一{floor}的盡頭都有首領，擊敗全部 {floors} 個即獲勝。{hp}歸零則冒險結束。",
  ],
  attack: ["Your attack", "你的攻击", "你的攻擊"],
  "attack.text": [
    "Roll your dice and add them up. A die of {misses_to} or less misses. One of {crits_from} or more is a crit: roll it again and add the new face, as often as it crits.",
    "掷出你的骰子并加总。点数不超过 {misses_to} 为失误；达到 {crits_from} 为暴击，可以再掷一次并累加，暴击几次就能再掷几次。",
    "擲出你的骰子並加總。點數不超過 {misses_to} 為失誤；達到 {crits_from} 為暴擊，可以再擲一次並累加，暴擊幾次就能再擲幾次。",
  ],
  answer: ["The enemy's answer", "敌人的反击", "敵人的反擊"],
  "answer.text": [
    "The event die falls with yours. On {enemy_misses_to} or less the enemy misses. Otherwise it hits for its attack less your {armor}, and its ability takes effect. On {enemy_pierces_from} or more it ignores {armor}.",
    "事件骰与你的骰子一同掷出。不超过 {enemy_misses_to} 时敌人落空；否则造成攻击力减去{armor}的伤害，并触发其能力。达到 {enemy_pierces_from} 时无视{armor}。",
    "事件骰與你的骰子一同擲出。不超過 {enemy_misses_to} 時敵人落空；否則造成攻擊力減去{armor}的傷害，並觸發其能力。達到 {enemy_pierces_from} 時無視{armor}。",
  ],
  feats: ["{feat}", "{feat}", "{feat}"],
  "feats.text": [
    "In a fight, pay {feat_xp} {xp} or {feat_hp} {hp} to reroll a die, once for each die in a round. The new face stands. Your last {hp} can't be spent.",
    "战斗中可支付 {feat_xp} 点{xp}或 {feat_hp} 点{hp}重掷一颗骰子，每颗每回合限一次，且必须接受新点数。最后一点{hp}不能支付。",
    "戰鬥中可支付 {feat_xp} 點{xp}或 {feat_hp} 點{hp}重擲一顆骰子，每顆每回合限一次，且必須接受新點數。最後一點{hp}不能支付。",
  ],
  checks: ["Checks", "检定", "檢定"],
  "checks.text": [
    "One die of {passes_from} or more passes a check, and the event die picks what follows. You see the odds before you roll. A penalty that you can't pay costs {shortfall} {hp} instead.",
    "只要有一颗骰子达到 {passes_from}，检定即成功，再由事件骰决定结果。掷骰前可以看到概率。付不起的惩罚改为损失 {shortfall} 点{hp}。",
    "只要有一顆骰子達到 {passes_from}，檢定即成功，再由事件骰決定結果。擲骰前可以看到機率。付不起的懲罰改為損失 {shortfall} 點{hp}。",
  ],
  levels: ["More dice", "更多骰子", "更多骰子"],
  "levels.text": [
    "Your level follows your current {xp}, so spending it can cost a die. Each point past the last level restores {overflow} {hp}.",
    "等级取决于当前的{xp}，花掉它可能会少一颗骰子。满级后每多得一点，恢复 {overflow} 点{hp}。",
    "等級取決於目前的{xp}，花掉它可能會少一顆骰子。滿級後每多得一點，恢復 {overflow} 點{hp}。",
  ],
  upkeep: ["{supply}", "{supply}", "{supply}"],
  "upkeep.text": [
    "Each {area} takes {upkeep} {supply} as you leave it. Without that, {hunger} takes {starving} {hp}. You can have up to {max_supply} {supply} and {max_armor} {armor}.",
    "每离开一个{area}消耗 {upkeep} 点{supply}；不足时因{hunger}损失 {starving} 点{hp}。{supply}上限为 {max_supply}，{armor}上限为 {max_armor}。",
    "每離開一個{area}消耗 {upkeep} 點{supply}；不足時因{hunger}損失 {starving} 點{hp}。{supply}上限為 {max_supply}，{armor}上限為 {max_armor}。",
  ],
  skills: ["Skills", "技能", "技能"],
  "skills.text": [
    "You have one skill for fights, used in place of an attack, and one for exploring. Both are ready again after a rest, and in each new {area}.",
    "你有一个战斗技能（取代当回合的攻击）和一个探索技能。休息后或进入新的{area}时，两者都会恢复。",
    "你有一個戰鬥技能（取代當回合的攻擊）和一個探索技能。休息後或進入新的{area}時，兩者都會恢復。",
  ],
  dice: ["Dice", "骰子", "骰子"],
  event_combat: [
    "Trade blows with an enemy until one of you falls. Winning brings {xp} and {currency}.",
    "与敌人交战，直到一方倒下。获胜可得{xp}和{currency}。",
    "與敵人交戰，直到一方倒下。獲勝可得{xp}和{currency}。",
  ],
  event_boss: [
    "Waits at the last {exit} of each {floor}, and can't be evaded. Some rise again in a new form.",
    "守在每一{floor}最后的{exit}，无法回避。有些倒下后还会以新的形态再起。",
    "守在每一{floor}最後的{exit}，無法迴避。有些倒下後還會以新的形態再起。",
  ],
  event_check_reward: [
    "Pass a check for a reward. Failing costs nothing.",
    "检定成功可获得奖励，失败则无事发生。",
    "檢定成功可獲得獎勵，失敗則無事發生。",
  ],
  event_check_risk: [
    "Pass a check for a reward, and you may shift the event die by 1. Fail, and you pay for it.",
    "检定成功可获得奖励，还能将事件骰加减 1；失败则受到惩罚。",
    "檢定成功可獲得獎勵，還能將事件骰加減 1；失敗則受到懲罰。",
  ],
  event_random: [
    "The event die alone decides, for good or ill. You may be offered +1 on it for {currency}.",
    "是福是祸，全看事件骰。有时可花费{currency}让点数 +1。",
    "是福是禍，全看事件骰。有時可花費{currency}讓點數 +1。",
  ],
  event_convert: [
    "Give up one thing for another, or walk on.",
    "用一样东西换另一样，也可以直接离开。",
    "用一樣東西換另一樣，也可以直接離開。",
  ],
  event_shop: [
    "Buy and sell for {currency}, as much or as little as you like.",
    "用{currency}买卖，是否交易由你决定。",
    "用{currency}買賣，是否交易由你決定。",
  ],
  event_rest: [
    "Take one of its comforts. Your skills are ready again.",
    "从几种休整方式中选一种，技能也会恢复。",
    "從幾種休整方式中選一種，技能也會恢復。",
  ],
  consumables: [
    "Your bag: up to {bag}, and never the same {consumable} twice",
    "{consumable}：最多携带 {bag} 个，不可重复",
    "{consumable}：最多攜帶 {bag} 個，不可重複",
  ],
  "timing.combat": ["In a fight", "战斗中", "戰鬥中"],
  "timing.any": ["At any time", "任何时候", "任何時候"],
  "timing.check": ["Before a check", "检定前", "檢定前"],
  statuses: ["Debuffs and other statuses", "负面状态及其他状态", "負面狀態及其他狀態"],
  harmful: ["Harmful", "负面", "負面"],
  abilities: ["Enemy abilities", "敌人能力", "敵人能力"],
  damage: ["Attack", "攻击", "攻擊"],
  phase: [
    "Phase {number} of {count}",
    "第 {number} 阶段，共 {count} 阶段",
    "第 {number} 階段，共 {count} 階段",
  ],
} as const satisfies Phrases;

export const t = rewordable("guide", phrases);
