// The lab page's words. Reports come from the server, in English.
import { type Phrases, translator } from "../../shell/translate";

export const phrases = {
  tool: ["Question", "问题", "問題"],
  balance: ["Balance", "平衡", "平衡"],
  sweep: ["Sweep", "扫描", "掃描"],
  diff: ["Compare", "对比", "對比"],
  tune: ["Tune", "调优", "調校"],
  "balance.blurb": [
    "Is it fair? Bots play every match-up, and the report says what is out of line.",
    "公平吗？电脑会打完所有对阵，报告会指出哪里失衡。",
    "公平嗎？電腦會打完所有對陣，報告會指出哪裡失衡。",
  ],
  "sweep.blurb": [
    "What if one number were different? Tries a range of values, and plots who wins.",
    "某个数值换一换会怎样？尝试一组取值，并画出胜率。",
    "某個數值換一換會怎樣？嘗試一組取值，並畫出勝率。",
  ],
  "diff.blurb": [
    "What did my edits do? Plays two packs with the same luck, and sets noise aside.",
    "我的改动有什么效果？用相同的随机数测试两个数据包，并排除偶然因素。",
    "我的改動有什麼效果？用相同的隨機數測試兩個資料包，並排除偶然因素。",
  ],
  "tune.blurb": [
    "Searches for numbers that meet a target, and saves them as a new pack. It can take minutes.",
    "搜索能达到目标的数值，并另存为新的数据包。可能需要几分钟。",
    "搜尋能達到目標的數值，並另存為新的資料包。可能需要幾分鐘。",
  ],
  varied: ["Cell and values", "单元格与取值", "儲存格與取值"],
  variedHint: [
    "TABLE.ID.COLUMN=LOW..HIGH. x2 is twice the present value; #1 after a column is the first number in its cell.",
    "表.ID.列=下限..上限。x2 表示当前值的两倍；列名后加 #1 表示单元格里的第一个数。",
    "表.ID.欄=下限..上限。x2 表示目前值的兩倍；欄名後加 #1 表示儲存格裡的第一個數。",
  ],
  dials: [
    "Cells and ranges, one to a line (* is every row)",
    "单元格与范围，每行一个（* 表示所有行）",
    "儲存格與範圍，每行一個（* 表示所有列）",
  ],
  target: ["Win rate wanted, in percent", "目标胜率（百分比）", "目標勝率（百分比）"],
  low: ["At least", "至少", "至少"],
  high: ["At most", "至多", "至多"],
  between: [
    "Write a number from {least} to {most}.",
    "请输入 {least} 到 {most} 之间的数。",
    "請輸入 {least} 到 {most} 之間的數。",
  ],
  wholeBetween: [
    "Write a whole number from {least} to {most}.",
    "请输入 {least} 到 {most} 之间的整数。",
    "請輸入 {least} 到 {most} 之間的整數。",
  ],
  trials: ["Trials", "尝试次数", "嘗試次數"],
  against: ["Compare with", "对比对象", "對比對象"],
  bot: ["Played by", "由谁来玩", "由誰來玩"],
  precision: ["Precision, in points", "精度（百分点）", "精度（百分點）"],
  points: ["±{count}", "±{count}", "±{count}"],
  options: [
    "Game options, as KEY=VALUE, one to a line",
    "游戏选项，写作 键=值，每行一个",
    "遊戲選項，寫作 鍵=值，每行一個",
  ],
  run: ["Run", "开始", "開始"],
  stop: ["Stop", "停止", "停止"],
  playing: ["{played} games played", "已进行 {played} 局", "已進行 {played} 局"],
  empty: [
    "Press Run, and the report appears here.",
    "点击“开始”，报告会显示在这里。",
    "按下「開始」，報告會顯示在這裡。",
  ],
  stale: [
    "The tables have changed since the last run. Press Run to measure them as they are now.",
    "上次运行之后，表格已有改动。点击“开始”，测量现在的表格。",
    "上次執行之後，表格已有改動。按下「開始」，測量現在的表格。",
  ],
  showEarlier: ["Show the earlier tables' report", "查看改动前的报告", "查看改動前的報告"],
  earlier: [
    "This report is about earlier tables, not those in the grid.",
    "这份报告针对的是改动前的表格，不是现在的表格。",
    "這份報告針對的是改動前的表格，不是現在的表格。",
  ],
  report: ["Report", "报告", "報告"],
  save: ["Save {format}", "保存 {format}", "儲存 {format}"],
  openTuned: ["Open the tuned pack", "打开调优后的数据包", "開啟調校後的資料包"],
  matchUp: ["Match-up", "对阵", "對陣"],
  seed: ["Seed", "种子", "種子"],
  watch: ["Watch this game", "观看这一局", "觀看這一局"],
} satisfies Phrases;

export const t = translator(phrases);
