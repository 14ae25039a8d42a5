// The words of the log.
import type { Phrases } from "../../../shell/translate";

export const logPhrases = {
  "log.throw": [
    "You roll {faces}; event die {event}",
    "掷出 {faces}；事件骰 {event}",
    "擲出 {faces}；事件骰 {event}",
  ],
  "log.fortune": ["You roll {event}", "掷出 {event}", "擲出 {event}"],
  "log.crit": ["Crit: {faces}", "暴击：{faces}", "暴擊：{faces}"],
  "log.feat": ["{feat}: {faces}", "{feat}：{faces}", "{feat}：{faces}"],
  "log.shift": ["The event die turns to {n}", "事件骰改为 {n}", "事件骰改為 {n}"],
  "log.dealt": ["The enemy loses {n} {hp}", "敌人失去 {n} 点{hp}", "敵人失去 {n} 點{hp}"],
  "log.hurt": ["You lose {n} {hp}", "你失去 {n} 点{hp}", "你失去 {n} 點{hp}"],
  "log.miss": ["{name} misses", "{name}的攻击落空", "{name}的攻擊落空"],
  "log.stunned": ["{name} can't attack", "{name}无法攻击", "{name}無法攻擊"],
  "log.because": ["{line} ({cause})", "{line}（{cause}）", "{line}（{cause}）"],
  "log.status": ["You: {name}", "你：{name}", "你：{name}"],
  "log.foeStatus": ["The enemy: {name}", "敌人：{name}", "敵人：{name}"],
  "log.cured": ["{name} ends", "{name}解除", "{name}解除"],
  "log.sold": ["Sold: {name}", "卖出：{name}", "賣出：{name}"],
  "log.taken": ["Taken: {name}", "获得：{name}", "獲得：{name}"],
  "log.gone": ["Given up: {name}", "失去：{name}", "失去：{name}"],
  "log.slain": ["The enemy falls", "敌人倒下了", "敵人倒下了"],
  "log.fallen": ["You fall", "你倒下了", "你倒下了"],
} as const satisfies Phrases;
