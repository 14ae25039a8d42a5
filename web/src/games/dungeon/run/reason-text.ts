// Why something can't be done, by the code that the rules give.
import type { Phrases } from "../../../shell/translate";

export const reasonPhrases = {
  "why.unknown": ["You can't do that now.", "现在不能这样做。", "現在不能這樣做。"],
  "why.far": ["One {room} at a time.", "一次只能前进一个{room}。", "一次只能前進一個{room}。"],
  "why.wrong_way": [
    "There is no way back: only right or down.",
    "不能回头，只能向右或向下。",
    "不能回頭，只能向右或向下。",
  ],
  "why.unresolved": ["Deal with this {room} first.", "请先解决当前的{room}。", "請先解決目前的{room}。"],
  "why.wall": ["There is a wall that way.", "那边是墙。", "那邊是牆。"],
  "why.no_feat_left": [
    "That die has had its {feat} this round.",
    "这颗骰子本回合已用过{feat}。",
    "這顆骰子本回合已用過{feat}。",
  ],
  "why.no_crit": ["That die is not a crit.", "这颗骰子没有暴击。", "這顆骰子沒有暴擊。"],
  "why.cant_pay": ["You can't afford that.", "你付不起。", "你付不起。"],
  "why.last_hp": ["You can't spend your last {hp}.", "不能花掉最后的{hp}。", "不能花掉最後的{hp}。"],
  "why.cooldown": [
    "It is spent until you rest or reach the next {area}.",
    "冷却中，休息或进入下一个{area}后恢复。",
    "冷卻中，休息或進入下一個{area}後恢復。",
  ],
  "why.wrong_time": ["This isn't the moment for that.", "现在不是使用的时机。", "現在不是使用的時機。"],
  "why.boss": ["That won't work on this enemy.", "这对首领无效。", "這對首領無效。"],
  "why.too_late": [
    "Too late: the dice have been rolled.",
    "来不及了，骰子已经掷出。",
    "來不及了，骰子已經擲出。",
  ],
  "why.no_effect": ["It would do nothing now.", "现在不会有任何效果。", "現在不會有任何效果。"],
  "why.bag_full": [
    "You have no space for another {consumable}.",
    "放不下更多{consumable}了。",
    "放不下更多{consumable}了。",
  ],
  "why.duplicate": ["You already have one.", "你已经有一个了。", "你已經有一個了。"],
  "why.not_held": ["You don't have one.", "你没有这个。", "你沒有這個。"],
  "why.edge": ["The die turns no further.", "骰子不能再往这边调了。", "骰子不能再往這邊調了。"],
  "why.found_first": [
    "First decide about the {consumable} you found.",
    "请先处理刚发现的{consumable}。",
    "請先處理剛發現的{consumable}。",
  ],
  "why.not_hidden": ["That {room} is already face up.", "这个{room}已经翻开了。", "這個{room}已經翻開了。"],
  "why.no_peeks": ["You can't look any further.", "不能再查看了。", "不能再查看了。"],
  "why.closed": ["That isn't on offer here.", "这里没有这个选项。", "這裡沒有這個選項。"],
} as const satisfies Phrases;
