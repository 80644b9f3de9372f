/** Learn's words in Simplified Chinese, but for what each pattern's lesson says. */

const GESTURES = {
  touch: { open: "轻点", flag: "长按", chord: "轻点" },
  mouse: { open: "单击", flag: "右键单击", chord: "单击" },
  keyboard: { open: "按回车键选择", flag: "按 F 键标记", chord: "按回车键选择" },
};
const IN_FLAG_MODE = {
  ...GESTURES,
  touch: { open: "长按", flag: "轻点", chord: "轻点" },
  mouse: { open: "关闭插旗模式，再单击", flag: "单击", chord: "单击" },
};

/** @param {number} ms */
function wait(ms) {
  const [minutes, hours] = [Math.max(1, Math.round(ms / 60_000)), Math.round(ms / 3_600_000)];
  return minutes < 60 ? `${minutes} 分钟` : hours < 24 ? `${hours} 小时` : `${Math.round(hours / 24)} 天`;
}

/** @type {typeof import("../en/learn.js").learn} */
export const learn = {
  sentences: (...parts) => parts.join(""),
  title: "学习",
  toHome: "返回学习首页",
  noSuchTopic: "这个地址没有对应的课程。全部课程都在这里。",
  minesLeft: (count) => `还剩 ${count} 颗雷`,
  gestures: (device, flagMode) => (flagMode ? IN_FLAG_MODE : GESTURES)[device],

  first: {
    title: "第一课",
    invite: "开始第一课",
    means: "两分钟学会翻开、数雷、插旗和快速翻开",
    step: (place, count) => `第 ${place} 步，共 ${count} 步`,
    arrows: "用方向键在棋盘上移动。",
    praise: { open: "", flag: "插好了！", count: "果然安全。", flagTwo: "都找到了。", chord: "规则就这些。" },
    reasons: {
      open: "这里藏着六颗雷。翻开其余所有格子就赢了。",
      flag: "数字表示它周围八格里有几颗雷。这个 1 周围只有一格没翻开，所以那一格就是雷。",
      count: "现在这个 1 的雷已经找到，它周围另一个没翻开的格子就是安全的。",
      flagTwo: "轮到你了：这个 2 的两颗雷在哪里？",
      chord: "再学一招“快速翻开”：数字周围的旗插够以后，可以一次翻开其余的格子。",
      finish: "剩下的交给你：在这里走错也没关系。",
    },
    requests: {
      open: ({ open }) => `${open}打勾的格子。`,
      flag: ({ flag }) => `${flag}这颗雷，给它插上旗。`,
      count: ({ open }) => `${open}那个安全的格子。`,
      flagTwo: ({ flag }) => `${flag}每一颗雷。`,
      chord: ({ chord }) => `${chord}标出的 1。`,
      finish: ({ open, flag }) => `${open}安全的格子，${flag}雷。`,
    },
    slips: {
      elsewhere: "那一格先不急。",
      opensMine: "位置找对了！不过翻开雷就输了，所以要给它插旗。",
      flagsSafe: "位置找对了！不过它是安全的，旗只插在雷上。",
      earlyChord: "数字周围的旗数和数字相等时，才能快速翻开。",
      mine: "这是一颗雷，正式对局里就输了。这里已经帮你盖回去：给它插上旗，继续吧。",
      wrongFlag: "打叉的旗插错了，这样快速翻开会踩到雷。用插旗的方法再做一次，就能取消它。",
    },
    twoMines: "这个 2 周围只有两格没翻开，所以两格都是雷。",
    oneMore: "找到一颗，还有一颗。",
    goOn: "继续，一次看一个数字。",
    won: "你扫清了整个棋盘！可以来一局真正的扫雷了。",
    play: "开始一局",
    toCourse: "查看课程",
  },

  chapters: { basics: "沿着直边", shapes: "变形的定式", endings: "定式不够用时" },
  upNext: (name) => `接下来：${name}`,
  learnedCount: (count, all) => `共 ${all} 课，已掌握 ${count} 课`,
  lesson: (place, count) => `第 ${place} 课，共 ${count} 课`,
  practise: "开始练习",
  drilled: (solved, needed) =>
    solved < needed ? `已解出 ${solved}/${needed} 题` : `已掌握 · 解出 ${solved} 题`,
  lately: (clean, tries) => `最近 ${tries} 题对 ${clean} 题`,
  shaky: "需要多练",
  toLearn: (count) => `再无误地解出 ${count} 题，就掌握这一课了。`,
  nowLearned: "这一课你已经掌握了！",
  nextLesson: "下一课",
  itsLesson: "查看讲解",

  puzzle: "谜题",
  puzzles: "谜题",
  solvePuzzles: "去解谜题",
  rating: (value, change) =>
    `等级分 ${value}${change ? `（${change > 0 ? "+" : "−"}${Math.abs(change)}）` : ""}`,
  goals: {
    all: (count) => `有 ${count} 格可以确定，把${count === 1 ? "它" : "它们"}找出来。`,
    guess: "这里没有能确定的格子，只能猜。",
    "needless-guess": "你曾在对局中的这个局面猜了一步，其实有格子确定安全。找出一格。",
    "proven-mine": "你曾在对局中翻开一颗雷，其实从这些数字就能推出来。把它找出来。",
    pattern: (name) => `你曾在更大的局面里漏看这类题：${name}。`,
  },
  howToAnswer: {
    any: ({ open, flag }) => `${open}安全的格子，${flag}雷。`,
    safe: ({ open }) => `${open}一个安全的格子。`,
    mine: ({ flag }) => `${flag}那颗雷，给它插上旗。`,
    safest: ({ open }) => `${open}最安全的一格。`,
  },
  found: (done, count) => `已找到 ${done}/${count}`,
  right: { safe: "对，这一格是安全的。", mine: "对，这一格是雷。" },
  toGo: (count) => `还有 ${count} 格。`,
  disproved: { safe: "不对：从数字可以推出这一格是雷。", mine: "不对：从数字可以推出这一格是安全的。" },
  uncertain: (claim, counts) =>
    `这一格无法确定。如果雷都在圆点处，所有数字${counts ? "和剩余雷数" : ""}都成立，而你选的格子${claim === "safe" ? "正好是雷" : "却是安全的"}。`,
  riskier: (risk, best) => `这一格有雷的概率是 ${risk}%，另有一格只有 ${best}%。再试一次。`,
  onlyGuess: "这里没有确定的雷，不用插旗。翻开最安全的一格吧。",
  guessHint: "比较每个数字还缺几颗雷、周围还有几格没翻开。不挨着数字的格子也这样算一算。",
  safest: "在所有可能的布局里，标出的位置有雷的情况最少。",
  lookAt: (count, counts) =>
    count ? `看看标出的数字${counts ? "，再看看还剩几颗雷" : ""}。` : "看看还剩几颗雷。",
  solved: (clean) => (clean ? "解出来了，一步没错！" : "解出来了。"),
  bestGuess: (risk) => `对：有雷概率 ${risk}%，没有更安全的格子了。`,
  patternWas: (name) => `本题类型：${name}。`,
  next: "下一题",
  more: "更多",
  link: "分享这道题",
  linkMeans: "谜题链接",

  mistakes: "错题本",
  mistakesMean:
    "对局中明明有安全格却去猜，或者翻开了本可推出的雷，那个局面就会变成这里的一道题。它会隔 1 天、3 天、7 天再出现，直到你彻底掌握。",
  noMistakes: "目前没有错题。",
  yourGuess: "你猜的",
  due: (count) => (count ? `${count} 题待复习` : "暂时没有了"),
  nextIn: (ms) => `${wait(ms)}后复习`,
  nextMistake: (ms) => `暂时都做完了。下一道错题将在 ${wait(ms)}后出现。`,
  comesBack: (ms) => `这道题将在 ${wait(ms)}后再次出现。`,
  putRight: "这道错题你已经彻底掌握了。",
  putRightCount: (count) => (count ? `已掌握 ${count} 题` : "还没有错题"),
};
