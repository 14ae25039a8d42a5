// The words that every card battle uses.
import { type Phrases, translator } from "../shell/translate";

export const phrases = {
  dismissHints: ["No more hints", "不再提示", "不再提示"],
  keyboard: ["Keyboard", "键盘操作", "鍵盤操作"],
  harmful: ["Harmful", "负面", "負面"],
  seeField: ["See the battlefield", "查看战场", "查看戰場"],
  blocked: ["Blocked", "已抵挡", "已抵擋"],
  crit: ["Critical ×{factor}", "暴击 ×{factor}", "暴擊 ×{factor}"],
  "log.action": ["{unit}: {ability}", "{unit}：{ability}", "{unit}：{ability}"],
  "log.aimed": [
    "{unit}: {ability} → {targets}",
    "{unit}：{ability} → {targets}",
    "{unit}：{ability} → {targets}",
  ],
  "log.failed": [
    "No luck for {unit}: {ability}'s {chance} chance",
    "{unit} 未触发：{ability}的 {chance} 概率",
    "{unit} 未觸發：{ability}的 {chance} 機率",
  ],
  "log.failedTo": ["No luck for {unit}: {clause}", "{unit} 未触发：{clause}", "{unit} 未觸發：{clause}"],
  "log.crit": ["Critical hit ×{factor}", "{factor} 倍暴击", "{factor} 倍暴擊"],
  "log.damage": [
    "{unit} loses {amount} HP, {hp} left",
    "{unit} 失去 {amount} 点生命，剩余 {hp}",
    "{unit} 失去 {amount} 點生命，剩餘 {hp}",
  ],
  "log.absorbed": [
    "{unit}'s shield takes {amount}, {shield} left",
    "{unit} 的护盾吸收 {amount} 点，剩余 {shield}",
    "{unit} 的護盾吸收 {amount} 點，剩餘 {shield}",
  ],
  "log.unharmed": ["{unit} takes no damage", "{unit} 未受伤害", "{unit} 未受傷害"],
  "log.heal": [
    "{unit} regains {amount} HP, now {hp}",
    "{unit} 回复 {amount} 点生命，现为 {hp}",
    "{unit} 回復 {amount} 點生命，現為 {hp}",
  ],
  "log.gain": [
    "{unit} gains {status} +{count}",
    "{unit} 获得{status} +{count}",
    "{unit} 獲得{status} +{count}",
  ],
  "log.lose": ["{unit}: {status} −{count}", "{unit}：{status} −{count}", "{unit}：{status} −{count}"],
  "log.clear": ["{unit}: {status} is gone", "{unit}：{status}消失", "{unit}：{status}消失"],
  "log.blocked": [
    "{unit}: {cause} blocks {status}",
    "{unit}：{cause}抵挡了{status}",
    "{unit}：{cause}抵擋了{status}",
  ],
  "log.won": ["Winner: {name}", "胜者：{name}", "勝者：{name}"],
  "log.drawn": ["The battle is a draw.", "双方战平。", "雙方戰平。"],
  "log.because": ["{line} ({cause})", "{line}（{cause}）", "{line}（{cause}）"],
  "how.splash": ["splash", "溅射", "濺射"],
  "how.reflect": ["reflected", "反伤", "反傷"],
  "how.lifesteal": ["life steal", "吸血", "吸血"],
  "log.death": ["{unit} falls!", "{unit} 倒下了！", "{unit} 倒下了！"],
  "halt.steps": [
    "Stopped, because it went on too long: {rows}",
    "连锁过长，已中止：{rows}",
    "連鎖過長，已中止：{rows}",
  ],
  "halt.statuses": [
    "Not applied, because a unit holds at most {most} statuses: {rows}",
    "每个单位最多有 {most} 个状态，未能施加：{rows}",
    "每個單位最多有 {most} 個狀態，未能施加：{rows}",
  ],
  "halt.amount": [
    "Held to the limit of {most}: {rows}",
    "已达上限 {most}：{rows}",
    "已達上限 {most}：{rows}",
  ],
  logEmpty: [
    "Each action will be recorded here.",
    "每一次行动都会记录在这里。",
    "每一次行動都會記錄在這裡。",
  ],
} as const satisfies Phrases;

export const t = translator(phrases);
