/** The words of the replay in Simplified Chinese. */

/** @type {typeof import("../en/replay.js").replay} */
export const replay = {
  play: "播放",
  previousMove: "上一手",
  nextMove: "下一手",
  speed: "速度",
  skipPauses: "跳过停顿",
  timeline: "时间轴",
  seconds: (seconds) => `${seconds} 秒`,
  timeAndMove: (seconds, move) => `${seconds} 秒。${move}`,
  actions: { reveal: "翻开", flag: "插旗", chord: "翻开周围" },
  moveOf: (move, moves, seconds, action, place) =>
    `第 ${move}/${moves} 手，${seconds} 秒：${place}，${action}。`,
  endOf: (moves, seconds) => `共 ${moves} 手，${seconds} 秒。`,
  pauseForVerdict: "在任意一手暂停，可查看它是否安全及其原因。",
  ofMove: (move, verdict) => `第 ${move} 手。${verdict}`,

  outcomes: { won: "胜利", lost: "失败", playing: "未完成", ready: "未完成" },
  endings: {
    won: (seconds) => `用时 ${seconds} 秒获胜。`,
    lost: (seconds) => `在 ${seconds} 秒时踩雷。`,
    playing: (seconds) => `在 ${seconds} 秒时中止，没有下完。`,
    ready: () => "没有翻开任何格子。",
  },
  solvedAt: (solved, bbbv, speed) =>
    `棋盘需要 ${bbbv} 次点击，${solved === bbbv ? "全部完成" : `完成了 ${solved} 次`}，每秒 ${speed} 次。`,
  wouldHaveTaken: (seconds) => `照此速度，扫完需要 ${seconds} 秒。`,
  stepBackForWhy: "退回一手可查看失败的原因。",

  verdicts: "评判",
  reviewing: "正在复盘…",
  notReviewed: (cause) => `复盘没有完成。${cause}`,
  grades: { proven: "有把握", "forced-guess": "不得不猜", "needless-guess": "不必要的猜测", mistake: "失误" },
  gradeCount: (grade, count) => `${grade}：${count}`,
  guessAt: (move, grade) => `${grade}，第 ${move} 手`,
  wasted: "这一手没有改变任何格子。",
  flagNotJudged: "插旗不会翻开格子，不作评判。",
  firstNotJudged: "第一手没有线索可用，不作评判。",
  wasProven: "这一手确定安全。",
  wasMistake: "失误：从数字可以推出这一手会踩雷。",
  wasNeedless: (risk, marked) =>
    `不必要的猜测，有雷概率 ${risk}%：当时${marked ? "打勾的格子" : "另有一格"}确定安全。`,
  wasForced: (risk, noSafeCell, best) =>
    `这一手是猜的，有雷概率 ${risk}%：${noSafeCell}${best ? `，最佳猜测的有雷概率${best === risk ? "也" : ""}是 ${best}%` : ""}。`,
  wasForgiven: "这一手被宽恕了：雷已被移走。",

  whereTimeWent: "时间花在了哪里",
  longestWaits: "最长的停顿",
  findingWaits: "正在查找…",
  whatWaitsAre: "棋盘没有变化的时段。选一个，看看当时能推出什么。",
  noWaits: "没有超过半秒的停顿。",
  waitAt: (length, start) => `停顿 ${length} 秒，从 ${start} 秒起`,
  practise: "练习",
  practisePattern: (pattern) => `练习：${pattern}`,
  waited: (seconds) => `停顿了 ${seconds} 秒。`,
  restedAt: (pointer) => (pointer ? "鼠标停留处" : "下一手"),
  hadToGuess: "当时没有确定安全的格子，只能猜。",
  wasProvable(kind, near, pointer) {
    const place = pointer ? "鼠标" : "下一手";
    const found = kind === "safe" ? "打勾的格子确定安全" : "标出的格子确定是雷";
    return near ? `在${place}附近，${found}。` : `${place}附近推不出结果，但${found}。`;
  },
  byPattern: (pattern) => `定式：${pattern}。`,
  pace: "节奏",
  clicks: "点击",
  figures: {
    time: ["用时", "从翻开第一格到最后一手"],
    projected: ["预计用时", "照本局的速度扫完全盘所需的时间"],
    bbbv: ["3BV", "不用双击时，扫完棋盘所需的最少点击数"],
    speed: ["3BV/s", "每秒完成的 3BV"],
    left: ["左键", "翻开格子的点击，无论是否有效"],
    right: ["右键", "插旗或撤旗的点击，点在已翻开的格子上也算"],
    double: ["双击", "翻开数字周围格子的点击"],
    zini: ["ZiNi", "插旗并双击时，大约最少需要的点击数"],
    efficiency: ["效率", "完成的 3BV 与总点击数之比"],
    wasted: ["无效点击", "没有改变任何格子的点击，标在时间轴的下沿"],
    undoneFlags: ["撤回的旗", "插旗后又撤掉所用的点击"],
  },
  nextWasted: "找下一次无效点击",

  thisGame: "本局",
  board: (rows, cols, mines) => `${rows}×${cols}，${mines} 颗雷`,
  player: "玩家",
  playedAt: "时间",
  format: "格式",
  formats: {
    minewise: "Minewise",
    avf: "AVF（Minesweeper Arbiter）",
    rmv: "RMV（Viennasweeper）",
    evf: "EVF（元扫雷等）",
    mvf: "MVF（Minesweeper Clone）",
    rawvf: "RAWVF（文本）",
  },
  noPointer: "本局没有鼠标轨迹，只显示每一手的位置。",
  saveEvf: "下载为 EVF",
  whatEvfIs: "其他扫雷软件能打开的录像文件，其中注明它来自 Minewise。",

  keysTitle: "按键",
  keys: [
    ["空格、K", "播放或暂停"],
    ["← →", "上一手或下一手"],
    ["J、L", "后退或前进五秒"],
    ["Home、End", "跳到开头或结果"],
    ["[ ]", "减速或加速"],
    ["S", "跳过停顿"],
  ],
};
