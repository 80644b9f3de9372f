/** What the page says of each `kind` of error, in Simplified Chinese. */

import { game } from "./game.js";

/** @type {typeof import("../en/errors.js").KINDS} */
export const KINDS = {
  save: "一个存档",
  layout: "一个标明了雷的棋盘",
  position: "一个局面，其中的雷没有标明",
  link: "一个对局链接",
  statistics: "一份导出的统计",
  pdf: "一份 PDF 文档",
  image: "一张图片",
  archive: "一个压缩包",
  replay: "其他程序的录像",
  binary: "其他类型的文件",
  text: "一段不含链接、存档或棋盘的文本",
  empty: "空的",
};

/** @type {Record<string, string>} */
const NUMBERS = { rows: "行数", cols: "列数", mines: "雷数" };

/** @type {Record<keyof import("../../app/storage/results.js").Result, string>} */
const RESULT_PARTS = {
  id: "编号",
  at: "日期",
  rows: "行数",
  cols: "列数",
  mines: "雷数",
  mode: "模式",
  won: "胜负",
  assisted: "辅助标记",
  ms: "用时",
  bbbv: " 3BV ",
  clicks: "点击数",
  begunElsewhere: "来源标记",
  level: "难度",
  guesses: "猜测规则",
  autoSingles: "自动走步标记",
  noFlags: "无旗标记",
  day: "每日挑战日期",
};

const MOST_NAMED = 12;
const NO_SUCH_DAILY = "每日链接应写明 beginner、intermediate 或 expert，以及 2027-01-31 这样的真实日期。";

/** @type {Record<string, string>} */
const REPLAY_FAULTS = {
  "cut-short": "不完整",
  header: "的开头已损坏",
  board: "已损坏：棋盘大小与雷的布局不符",
  event: "已损坏：有一个鼠标操作无法读取",
  version: "的版本是 Minewise 无法读取的",
  mode: "的游戏模式是 Minewise 无法回放的",
  "too-large": "太大，无法打开",
  "no-moves": "中没有打开任何格子的点击",
  result: "已损坏或不完整：它标记为胜利，但其中的点击并未获胜",
};

/** @type {Record<string, string>} */
const NOT_IN_EVF = {
  size: "超过 255 行或 255 列的棋盘",
  length: "鼠标操作如此之多的对局",
  position: "从某个局面开始的对局",
  rules: "有格子自动打开的对局",
  "no-moves": "没有打开任何格子的对局",
};

/** @type {typeof import("../en/errors.js").errors} */
export const errors = {
  range: ({ name, min, max }) =>
    name.includes("MBF")
      ? `MBF 文件最多容纳 ${max} 行 ${max} 列。`
      : `${NUMBERS[name] ?? "这个数"}必须是 ${min} 到 ${max} 之间的整数。`,
  argument: ({ name }) => (name === "date" ? NO_SUCH_DAILY : "没有这个选项。"),
  "cell-count": ({ found, expected }) => `棋盘有 ${found} 格，但按大小应有 ${expected} 格。`,
  "out-of-bounds": () => "这一格不在棋盘上。",
  inconsistent({ numbers, mines }) {
    const facts = /** @type {{ row: number, col: number, number: number }[]} */ (numbers)
      .slice(0, MOST_NAMED)
      .map(({ row, col, number }) => `${game.place(row, col)}的 ${number}`);
    if (numbers.length > MOST_NAMED) facts.push(`另外 ${numbers.length - MOST_NAMED} 个数字`);
    if (typeof mines === "number") facts.push(`共 ${mines} 颗雷`);
    return `没有任何布局能满足：${facts.join("、")}。`;
  },
  "no-guess-failed": ({ mines }) => `没有找到有 ${mines} 颗雷且无需猜测的棋盘。`,
  "level-failed": ({ mines }) => `在这个尺寸下，没有找到有 ${mines} 颗雷且符合该难度的棋盘。`,
  "too-tangled": () => "这个局面过于复杂，无法计算。",
  "not-over": () => "这需要一局已结束的游戏。",
  "no-mines-yet": () => "这一局还没有布雷：翻开第一格时才会布雷。",
  "too-many-moves": ({ max }) => `这一局已达到 ${max} 步的上限。`,

  empty: () => "里面没有内容。",
  "too-large": ({ max, moves }) =>
    moves ? `它有 ${moves} 步，上限是 ${max} 步。` : `它超过了 ${max >> 20} MiB 的上限。`,
  "board-too-large": ({ line, max }) => `第 ${line} 行超出了最大的棋盘（${max} 行 ${max} 列）。`,
  symbol: ({ line, found, allowed }) => `第 ${line} 行出现了“${found}”，这里只能是 ${allowed} 之一。`,
  "row-length": ({ line, found, expected }) => `第 ${line} 行有 ${found} 格，但棋盘宽 ${expected} 格。`,
  "no-safe-cell": () => "棋盘里全是雷：至少要有一格是安全的。",
  "row-count": ({ found, expected }) => `尺寸行声明了 ${expected} 行，实际有 ${found} 行。`,
  "mine-count": ({ found, expected }) => `尺寸行声明了 ${expected} 颗雷，实际有 ${found} 颗。`,
  "no-mine-count": () => "这个局面没有写明雷数。",
  "mixed-marks": ({ line, found, other }) =>
    `第 ${line} 行用了“${found}”，但棋盘里还有“${other}”。未翻开的格子请只用一种符号，空格子请写 0。`,
  "wrong-number": ({ line, found, expected }) =>
    `第 ${line} 行有一个 ${found}，但它周围有 ${expected} 颗雷。`,
  "not-a-save": () => "这不是 Minewise 存档。",
  "newer-version": () => "这个存档需要更新的 Minewise。",
  damaged: () => "存档已损坏或不完整。",
  "damaged-puzzle": () => "谜题链接已损坏或不完整。",
  "newer-puzzle": () => "这道谜题需要更新的 Minewise。",
  replay: ({ format, cause, line }) =>
    `这份 ${format.toUpperCase()} 录像${line ? `的第 ${line} 行已损坏` : REPLAY_FAULTS[cause]}。`,
  "evf-cannot-hold": ({ what }) => `EVF 文件无法保存${NOT_IN_EVF[what]}。`,
  "mbf-length": () => "MBF 文件已损坏或不完整。",
  "mbf-empty": () => "MBF 文件没有行或没有列。",
  "mbf-mine": ({ row, col }) => `MBF 文件中${game.place(row, col)}的雷在棋盘之外或重复出现。`,
  "wrong-kind": ({ found }) => `它是${KINDS[/** @type {keyof typeof KINDS} */ (found)]}。`,

  "no-such-daily": () => NO_SUCH_DAILY,
  "no-such-guest": () => "这个地址对应的文件不在此浏览器中。",
  "unreadable-file": () => "浏览器无法读取这个文件。",
  "not-an-export": ({ line }) =>
    `它不是导出的统计，或者已损坏、不完整${line > 1 ? `（第 ${line} 行）` : ""}。`,
  "damaged-line": ({ line }) => `导出文件的第 ${line} 行已损坏。`,
  "export-cut-short": ({ missing }) => `导出文件不完整，缺少 ${missing} 条记录。`,
  "not-a-replay": ({ found }) => `这是${KINDS[/** @type {keyof typeof KINDS} */ (found)]}，不是录像。`,
  "too-many-files": ({ max }) => `文件夹里的文件超过了 ${max} 个。`,
  "no-such-game": () => "这个浏览器里没有保存那一局的回放。",
  "bad-progress": () => "学习进度已损坏，或需要更新的 Minewise。",
  "newer-export": () => "这份统计需要更新的 Minewise。",
  "bad-result": ({ index, field }) =>
    `第 ${index + 1} 局的${RESULT_PARTS[/** @type {keyof typeof RESULT_PARTS} */ (field)]}缺失或已损坏。`,
  "storage-full": () => "浏览器的存储已满。",
  "storage-blocked": () => "浏览器的存储被禁用。",
  "not-fetched": () => "Minewise 的一部分无法下载。请检查网络，然后重新加载页面。",
  unexpected: () => "出了点问题。重新加载页面也许能解决。",
};
