/** Simplified Chinese. */

/** @type {(row: number, col: number) => string} */
const place = (row, col) => `第 ${row + 1} 行第 ${col + 1} 列`;

const STATES = ["未翻开", "已插旗", "地雷", "踩中的地雷", "插错的旗"];

const MARKS = {
  safe: "提示：安全",
  mine: "提示：是雷",
  "wrong-flag": "提示：旗插错了",
  guess: "提示：最佳猜测",
  clue: "推理依据",
  start: "从这里开始",
  played: "实际的一步",
  conflict: "互相矛盾",
};

/** @type {Record<string, string>} */
const NAMES = { rows: "行数", cols: "列数", mines: "雷数", seed: "种子", row: "行", col: "列" };

/** @type {(code: number) => string} */
const state = (code) => STATES[code - 9] ?? (code ? `周围有 ${code} 颗雷` : "空白");

/** @type {import("./index.js").GameWords} */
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
  dealing: "正在寻找无需猜测的棋盘…",
  welcome: "翻开所有不是雷的格子。数字表示周围的雷数。左键翻开，右键插旗。",
  welcomeTouch: "翻开所有不是雷的格子。数字表示周围的雷数。轻点翻开，长按插旗。",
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
    ["H", "提示及其依据"],
    ["O", "显示每格有雷的概率"],
    ["U", "撤销"],
    ["P", "暂停"],
    ["N", "新游戏"],
    ["?", "本列表"],
  ],

  board: (rows, cols) => `雷区，${rows} 行 ${cols} 列`,
  cell: (code, row, col, mark, risk) =>
    `${state(code)}，${risk && `有雷概率 ${risk}%，`}${mark ? `${MARKS[mark]}，` : ""}${place(row, col)}`,
  mode: (on) => (on ? "插旗模式：轻点插旗。" : "翻开模式：轻点翻开。"),
  nothingChanged: "没有变化。",
  flagged: (on, left) => `${on ? "已插旗" : "已取消插旗"}。还剩 ${left} 颗雷。`,
  openedOne: (code) => `已翻开：${state(code)}。`,
  openedMany: (count) => `翻开了 ${count} 格。`,
  won: (seconds) => `你赢了！用时 ${seconds} 秒。`,
  lost: "你输了：踩到了地雷。",
  lostForced: (risk) => `你输在运气：当时没有确定安全的格子，这一猜有雷的概率是 ${risk}%。`,
  lostNeedless: (risk) => `你输在不必要的猜测：这一步有雷的概率是 ${risk}%，而当时另有确定安全的格子。`,
  lostOnMine: "你输在漏掉了推理：从数字可以推出这一步必定踩雷。",
  undone: "已撤销上一步。",
  startHere: (place) => `这个棋盘从标出的格子开始：${place}。`,

  cancel: "取消",
  noBoard: "没有找到从这一格开始且无需猜测的棋盘。",
  fewerMines: (mines) => `改用 ${mines} 颗雷`,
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
    endgame: (risk) => `没有确定安全的格子：猜标出的格子（有雷概率 ${risk}%）最可能获胜。`,
    "fifty-fifty": (risk) =>
      `没有确定安全的格子：标出的格子（有雷概率 ${risk}%）要么安全，要么属于无法避免的二选一。`,
    lookahead: (risk) => `没有确定安全的格子：猜标出的格子（有雷概率 ${risk}%）最可能打开局面。`,
    safest: (risk) => `没有确定安全的格子，标出的格子（有雷概率 ${risk}%）风险最低。`,
  },

  errors: {
    "not-saved": () => "无法保存进度：浏览器的存储已满或被禁用。你可以继续玩。",
    unreadable: () => "有些已保存的数据无法读取。它们已被另行存放，没有删除。",
    blocked: () => "Minewise 无法启动：本站的内容安全策略需要在 script-src 中加入 'wasm-unsafe-eval'。",
    "not-loaded": () => "Minewise 无法加载 minewise_bg.wasm。请检查网络，并确认该文件与脚本放在一起。",
    range: ({ name, value, min, max }) =>
      `${NAMES[name] ?? name}必须是 ${min} 到 ${max} 之间的整数，不能是 ${value}。`,
    argument: ({ name, value, allowed }) =>
      `${name} 不能是 ${value}，可用的值：${allowed.replace(" or ", ", ")}。`,
    "out-of-bounds": ({ name, value, max }) => `${NAMES[name]} ${value} 超出了棋盘，应在 0 到 ${max} 之间。`,
    "no-guess-failed": ({ rows, cols, mines }) =>
      `没有找到 ${rows}×${cols}、${mines} 颗雷且无需猜测的棋盘：请减少雷数，或改玩普通棋盘。`,
  },
};

/** @type {import("./index.js").PageWords} */
export const page = {
  language: "简体中文",
  errors: {
    inconsistent({ numbers, mines }) {
      const conflict = /** @type {{ row: number, col: number, number: number }[]} */ (
        /** @type {unknown} */ (numbers)
      );
      const named = conflict.slice(0, 12).map(({ row, col, number }) => `${place(row, col)}的 ${number}`);
      return `没有任何布局能同时满足：${[...(mines === undefined ? [] : [`共 ${mines} 颗雷`]), ...named].join("、")}。`;
    },
    empty: () => "文本是空的：棋盘的每一行应各占一行。",
    "too-large": ({ max }) => `内容太大：上限是 ${max} 字节。`,
    "board-too-large": ({ line, max }) => `第 ${line} 行超出了最大的棋盘（${max} 行 ${max} 列）。`,
    symbol: ({ line, found, allowed }) => `第 ${line} 行出现了“${found}”，这里只能是 ${allowed} 之一。`,
    "row-length": ({ line, found, expected }) => `第 ${line} 行有 ${found} 格，但棋盘宽 ${expected} 格。`,
    "row-count": ({ found, expected }) => `首行声明了 ${expected} 行，实际有 ${found} 行。`,
    "not-a-save": () => "这不是 Minewise 存档。",
    "newer-version": ({ found }) => `这个存档是第 ${found} 版，需要更新的 Minewise。`,
    damaged: () => "存档已损坏或不完整。",
    "mbf-length": ({ found, expected }) =>
      `文件既不是文本，也不是完整的 MBF：它有 ${found} 字节，MBF 应有 ${expected} 字节。`,
    "mbf-empty": () => "MBF 布局没有行或没有列。",
    "mbf-mine": ({ row, col }) => `MBF 布局中 (${row}, ${col}) 的雷在棋盘之外或重复出现。`,
    "no-safe-cell": () => "布局里全是雷：至少要有一格是安全的。",
  },
  tagline: "永远不用猜、还能告诉你为什么的扫雷。",
  board: "棋盘",
  beginner: "初级",
  intermediate: "中级",
  expert: "高级",
  custom: "自定义",
  rows: "行数",
  cols: "列数",
  mines: "雷数",
  play: "开始",
  noGuess: "无猜模式",
  noGuessMeans: "只生成仅靠推理就能完成的棋盘",
  fromNextGame: "该设置从下一局开始生效。",

  settings: "设置",
  lang: "语言",
  theme: "主题",
  themes: { auto: "跟随系统", light: "浅色", dark: "深色", classic: "经典" },
  cellSize: "格子大小",
  holdDelay: "长按时长",
  firstClick: "第一步",
  opening: "必定翻开一片",
  safeOnly: "仅保证安全",
  automatic: "自动",
  private: "你的设置、对局和统计只保存在这台设备上。",
  newRelease: "Minewise 有新版本了。",
  reload: "重新加载",

  daily: "每日",
  dailyMeans: "今天的无猜棋盘人人相同，每天 UTC 零点更换。",
  dailyTitle: (preset, date) => `每日${preset}，${date}`,
  guestTitle: "分享的棋盘",
  backToOwn: "回到你的对局",
  cannotOpen: (cause) => `无法打开：${cause}`,
  noSuchDaily: "每日链接应写明 beginner、intermediate 或 expert，以及 2027-01-31 这样的日期",
  noSuchGuest: "这个地址对应的文件已不在此浏览器中",

  share: "分享",
  boardLink: "这个棋盘的链接",
  replayLink: "回放的链接",
  noBoardYet: "翻开一格之后才有棋盘可以分享。",
  tooLong: "内容太长，无法放进链接，请用文件发送。",
  copy: "复制",
  copied: "已复制",
  download: "下载",
  savedGame: "存档",
  textLayout: "布局（文本）",
  mbfLayout: "布局（MBF）",
  layoutAssists: "下载布局会把本局记为有辅助。",
  open: "打开",
  pasteHere: "粘贴链接、存档，或由 * 和 . 组成的布局",
  openPasted: "打开文本",
  chooseFile: "选择文件",

  time: "用时",
  seconds: (seconds) => `${seconds} 秒`,
  clicks: "点击",
  efficiency: "效率",
  assisted: "有辅助",
  newRecord: "最好成绩！",
  tryAgain: "重玩这个棋盘",

  replay: "回放",
  playReplay: "播放",
  stepBack: "上一步",
  stepOn: "下一步",
  speed: "速度",
  timeline: "时间轴",
  reviewing: "正在复盘…",
  endOfGame: "对局结束。",
  actions: { reveal: "翻开", flag: "插旗", chord: "翻开周围" },
  verdicts: { proven: "有把握", "forced-guess": "不得不猜", "needless-guess": "不必要的猜测" },
  moveOf: (move, moves, seconds, action, place) =>
    `第 ${move}/${moves} 步，${seconds} 秒：${place}，${action}。`,
  guessAt: (move, verdict) => `${verdict}，第 ${move} 步`,
  judged: {
    proven: () => "这一步确定安全。",
    "forced-guess": (risk) => `不得不猜，有雷概率 ${risk}%：当时没有确定安全的格子。`,
    "needless-guess": (risk) => `点线框出的这一步是不必要的猜测，有雷概率 ${risk}%。`,
  },

  statistics: "统计",
  noResults: "完成一局之后，这里就会有记录。",
  modes: { "no-guess": "无猜", ordinary: "普通", classic: "经典第一步", daily: "每日", shared: "分享" },
  games: "局数",
  winRate: "胜率",
  streak: "连胜",
  longestStreak: "最长连胜",
  bestTimes: "最好成绩",
  timeChart: "每局获胜的秒数",
  speedChart: "每局获胜的 3BV/s",
  export: "导出",
  import: "导入",
  imported: (count) => `新增了 ${count} 局。`,
  notStatistics: (cause) => `没有导入任何内容：这不是 Minewise 能读取的统计文件（${cause}）。`,

  watch: "看它来玩",
  stopWatching: "停止",
  oneStep: "走一步",
  paces: { slow: "慢", steady: "中", fast: "快" },

  analysis: "分析",
  brush: "点击的作用",
  why: "为什么？",
  covered: "未翻开",
  flag: "旗",
  coverAll: "全部盖上",
  positionText: "局面的文本",
  analysisHelp:
    "点一格可查看依据，或选一个数字来涂改。也可以在棋盘上键入 0 到 8、F 或 Delete，编辑下面的文本，或粘贴、拖入 .mine 文件。",
  notProven: "这一格无法由数字确定。",
  nothingLeft: "所有安全的格子都已翻开。",
};
