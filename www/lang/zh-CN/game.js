/** Simplified Chinese. */

import { steps } from "./steps.js";

/** @type {(row: number, col: number) => string} */
export const place = (row, col) => `第 ${row + 1} 行第 ${col + 1} 列`;

const STATES = ["未翻开", "已插旗", "地雷", "踩中的地雷", "插错的旗"];

/** @type {Record<string, string>} */
const NAMES = { rows: "行数", cols: "列数", mines: "雷数", seed: "种子", row: "行", col: "列" };

const MARKS = {
  safe: "提示：安全",
  mine: "提示：是雷",
  "wrong-flag": "提示：旗插错了",
  guess: "提示：最佳猜测",
  "known-safe": "已确定安全",
  "known-mine": "已确定是雷",
  "if-safe": "仅在假设下安全",
  "if-mine": "仅在假设下是雷",
  clue: "推理依据",
  start: "从这里开始",
  played: "实际的一步",
  conflict: "互相矛盾",
  question: "问号",
  satisfied: "旗已插满",
};

/** @type {(code: number) => string} */
const state = (code) => STATES[code - 9] ?? (code ? `周围有 ${code} 颗雷` : "空白");

/** @param {boolean} exact */
const stuck = (exact) => (exact ? "没有确定安全的格子" : "没有找到安全的格子");

/** @type {import("../index.js").BoardWords} */
export const board = {
  board: (rows, cols) => `雷区，${rows} 行 ${cols} 列`,
  cell: (code, row, col, { risk, kind, notes }) =>
    [state(code), risk && `有雷概率 ${risk}%`, kind && MARKS[kind], ...notes, place(row, col)]
      .filter(Boolean)
      .join("，"),
};

/** @type {import("../index.js").GameWords} */
export const game = {
  newGame: "新游戏",
  flagMode: "插旗模式",
  pause: "暂停",
  hint: "提示",
  undo: "撤销",
  odds: "显示概率",
  help: "玩法说明",
  minesLeft: "剩余雷数",
  time: "用时",
  close: "关闭",
  paused: "已暂停",
  resume: "继续",
  searching: "正在寻找无需猜测的棋盘…",
  welcome(touch, flagMode) {
    const usual = touch ? "轻点翻开，长按插旗。" : "左键翻开，右键插旗。";
    const flagging = touch ? "插旗模式已开启：轻点插旗，长按翻开。" : "插旗模式已开启：单击插旗。";
    return `翻开所有不是雷的格子。数字表示周围的雷数。${flagMode ? flagging : usual}`;
  },
  loading: "游戏加载完成后就会走出你的这一步…",
  replaced: "上一局还没有下完。",
  newGameWithOffer: "新游戏。撤销可以恢复没下完的上一局。",
  bringBack: "恢复上一局",
  noHelp: "无法加载玩法说明。",
  howToPlay: {
    rules:
      "翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。数字周围的旗插够以后，点它就能一次翻开其余的格子。",
    controls: [
      ["单击或轻点", "翻开格子，或翻开数字的周围"],
      ["右键、Ctrl+单击或长按", "插旗或取消"],
      ["中键或左右键同按", "翻开数字的周围"],
      ["拖动、双指捏合、+ − 0", "平移与缩放"],
      ["方向键、Home、End、Page Up、Page Down", "移动"],
      ["回车或空格", "翻开格子或数字的周围"],
      ["F", "插旗"],
      ["M", "插旗模式：轻点插旗，长按翻开"],
      ["H、B、Esc", "逐步提示；退回一步；关闭提示"],
      ["O", "显示每格有雷的概率"],
      ["U", "撤销"],
      ["P", "暂停"],
      ["N", "新游戏"],
      ["?", "本列表"],
    ],
  },

  mode: (on) => (on ? "插旗模式：轻点插旗。" : "翻开模式：轻点翻开。"),
  nothingChanged: "没有变化。",
  flagged: (on, left) => `${on ? "已插旗" : "已取消插旗"}。还剩 ${left} 颗雷。`,
  openedOne: (code) => `已翻开：${state(code)}。`,
  openedMany: (count) => `翻开了 ${count} 格。`,
  won: (seconds) => `你赢了！用时 ${seconds} 秒。`,
  lost: "你输了：踩到了地雷。",
  forgiven: "这次猜测被宽恕了：当时没有确定安全的格子，所以雷被移走了。",
  tryAgain: "再试一次",
  why: "为什么？",
  nextStep: "下一步",
  previousStep: "上一步",
  loadingHint: "正在加载提示…",
  closeHint: "关闭提示",
  where: ({ kind, text, label }, places, more) =>
    `${[text, kind ? MARKS[kind] : label].filter(Boolean).join("，")}，${places.join("；")}${more ? `；另有 ${more} 格` : ""}。`,
  steps,
  undone: "已撤销上一步。",
  startHere: (place) => `这个棋盘从标出的格子开始：${place}。`,

  cancel: "取消",
  noBoard: "没有找到从这一格开始且无需猜测的棋盘。",
  fewerMines: (mines) => `改用 ${mines} 颗雷`,
  levels: { easy: "简单", medium: "中等", hard: "困难", evil: "地狱" },
  noLevel: (level) => `在这个尺寸下，没有找到从这一格开始的${level}难度棋盘。`,
  otherLevel: (level) => `改用${level}难度`,
  ordinaryBoard: "玩普通棋盘",
  oddsExact: "每个未翻开的格子显示它是雷的概率（百分比）。",
  oddsEstimated: "局面太大，无法精确计算，这些百分比是估计值。",

  place,
  therefore: {
    safe: (reason) => `${reason}，所以标出的格子是安全的。`,
    mine: (reason) => `${reason}，所以标出的格子是雷。`,
    "wrong-flag": (reason) => `${reason}，所以标出的旗插错了。`,
  },
  reasons: {
    single([number], mine) {
      if (mine) return `这个 ${number} 周围只有 ${number} 格未翻开`;
      return number ? `这个 ${number} 周围已有 ${number} 颗确定的雷` : "这个空白格周围没有雷";
    },
    pair: ([near, far], mine) =>
      mine
        ? `这个 ${near} 还缺的雷，多于它能与旁边的 ${far} 共用的数量`
        : `这个 ${near} 还缺的雷，必定都在它与旁边的 ${far} 共用的格子里`,
    chain: (clues, mine) => `如果那里${mine ? "没有" : "有"}雷，这 ${clues.length} 个数字就无法同时成立`,
    "mine-count"(clues, mine, left) {
      if (!clues.length) return mine ? "剩下的雷和未翻开的格子一样多" : "所有的雷都已找到";
      return `如果那里${mine ? "没有" : "有"}雷，最后 ${left} 颗雷就无法恰好满足这 ${clues.length} 个数字`;
    },
  },
  guesses: {
    start: () => "还没有翻开任何格子，可以从标出的格子开始。",
    endgame: (risk, exact) => `${stuck(exact)}：猜标出的格子（有雷概率 ${risk}%）最可能获胜。`,
    "fifty-fifty": (risk, exact) =>
      `${stuck(exact)}：现在就猜标出的格子（有雷概率 ${risk}%），再等也不会更有把握。`,
    lookahead: (risk, exact) => `${stuck(exact)}：猜标出的格子（有雷概率 ${risk}%）最可能打开局面。`,
    safest: (risk, exact) => `${stuck(exact)}，标出的格子（有雷概率${exact ? "" : "约"} ${risk}%）风险最低。`,
  },

  errors: {
    "not-saved": () => "无法保存进度：浏览器的存储已满或被禁用。你可以继续玩。",
    unreadable: () => "有些已保存的数据无法读取。它们已被另行存放，没有删除。",
    "too-old": ({ oldest }) => `这个浏览器太旧，无法运行游戏。需要以下版本或更新的浏览器：${oldest}。`,
    blocked: () => "Minewise 无法启动：本站的内容安全策略需要在 script-src 中加入 'wasm-unsafe-eval'。",
    "not-loaded": () =>
      "Minewise 无法加载 minewise_bg.wasm。请检查网络，并确认该文件与脚本放在一起，或已在 init() 中给出其地址。",
    range: ({ name, value, min, max }) =>
      `${NAMES[name] ?? name}必须是 ${min} 到 ${max} 之间的整数，不能是 ${value}。`,
    argument: ({ name, value, allowed }) =>
      `${name} 不能是 ${value}，可用的值：${allowed.replace(" or ", ", ")}。`,
    "out-of-bounds": ({ name, value, max }) => `${NAMES[name]} ${value} 超出了棋盘，应在 0 到 ${max} 之间。`,
    "no-guess-failed": ({ rows, cols, mines }) =>
      `没有找到 ${rows}×${cols}、${mines} 颗雷且无需猜测的棋盘：请减少雷数，或改玩普通棋盘。`,
  },
};
