/** The words of the Daily place in Simplified Chinese. */

/** @type {typeof import("../en/daily.js").daily} */
export const daily = {
  means: "每日棋盘人人相同，都不用猜。困难棋盘需要更深的推理。",
  next: (hours, minutes) => `${hours ? `${hours} 小时 ` : ""}${minutes} 分钟后（UTC 零点）更换。`,
  today: (date) => `今天，${date}`,
  toToday: "今天",
  hardOf: (preset) => `${preset}（困难）`,
  notPlayed: "还没玩",
  unfinished: "未完成",
  won: (time) => `胜利，用时 ${time}`,
  wonWithHelp: (time) => `有辅助胜利，用时 ${time}`,
  lost: "失败",
  finish: (board, date) => `继续 ${date} 的${board}`,

  streak: "连续天数",
  longest: "最长连续",
  boardsWon: "获胜局数",
  streakRule: "不用辅助赢下今天任意一局，连续天数就加一。",
  streakKept: "今天已计入，明天再来。",

  previousMonth: "上个月",
  nextMonth: "下个月",
  dayLabel: (date, wins, tried) => (wins ? `${date}：胜 ${wins} 局` : tried ? `${date}：玩过` : date),

  heading: (date) => `Minewise 每日棋盘 ${date}`,
  line: (board, outcome) => `${board}：${outcome}`,
  inARow: (days) => `连续 ${days} 天`,
  copy: "复制成绩",
  selected: "已选中，请自行复制",
};
