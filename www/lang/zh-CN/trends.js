/** The words of the view of patterns across games, in Simplified Chinese. */

/** @type {typeof import("../en/trends.js").trends} */
export const trends = {
  noGames: "完成一局后，这里会显示哪些定式最花时间。",
  nothingToStudy: "暂时没有可显示的内容。只统计没有使用辅助的对局，从第二步算起。",
  studying: "正在分析回放…",
  waiting: (games) => `还剩 ${games} 局`,
  from: (games, assisted) => `来自 ${games} 局${assisted ? `，不含使用了辅助的 ${assisted} 局` : ""}。`,

  costliest: (pattern) => `最能省下时间的是：${pattern}`,
  costPerGame: (time) => `与只看一个数字的速度相比，每局多花 ${time}`,
  practise: "练习",
  practiseThis: (pattern) => `练习：${pattern}`,
  unmet: "这些对局中没有遇到：",

  toFind: "找到一步的平均用时",
  noRightMove: "还没有走对的步可计时",
  wrong: (errors, moves) => `${moves} 步中错了 ${errors} 步`,
  faster: (time) => `近来快了 ${time}`,
  slower: (time) => `近来慢了 ${time}`,
  fewer: (points) => `近来每百步少错 ${points} 步`,
  more: (points) => `近来每百步多错 ${points} 步`,
  steady: "保持稳定",
  noTrend: "次数太少，看不出趋势",

  meanings: [
    "每一步归入能证明它的最简单的定式，插不插旗都一样。用时是距上一步的间隔，最多计 30 秒。",
    "翻开能推出是雷的格子、还有确定安全的格子时去猜，或者猜了明显更差的格子，都算错，并归入没看出来的那个定式。",
    "“近来”是把这些对局的后一半与前一半相比。每条曲线从最早的对局画到最新的。",
  ],
};
