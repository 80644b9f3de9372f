/** The sentences of an explanation, in Simplified Chinese. */

import { sum } from "../sum.js";

/**
 * @typedef {import("../en/steps.js").Amount} Amount
 * @typedef {import("../en/steps.js").Premise} Premise
 */

/** @param {Amount} amount */
const bound = ({ min, max }) => (min === max ? `恰有 ${min} 雷` : min ? `至少 ${min} 雷` : `至多 ${max} 雷`);

/** @param {Premise} premise */
const name = ({ letter, number, step }) =>
  number !== undefined ? `${letter ? "数字" : "这个"} ${number} ` : step ? `第 ${step} 步的结论` : "整个棋盘";

/** @param {Premise} premise */
const subject = (premise) =>
  name(premise) +
  (premise.known ? `已有 ${premise.known} 颗雷，还` : "") +
  (premise.letter && `在 ${premise.letter} 里`);

/** @param {Premise} a */
const needs = (a) => `${subject(a)}需要${a.min < a.max ? "至少" : ""} ${a.min} 颗雷`;

/** @param {Premise} a */
const takes = (a) => `${subject(a)}最多能有 ${a.max} 颗雷`;

/**
 * @param {Amount} result
 * @param {string} cells
 */
function claim(result, cells = "标出的格子") {
  const { min, max, size } = result;
  const all = size > 1 ? "都" : "";
  return cells + (max === 0 ? `${all}是安全的` : min === size ? `${all}是雷` : `里${bound(result)}`);
}

/** @param {Amount} result */
const rest = (result) => claim(result, " A 的其余格子");

/** @param {Premise} board */
const left = ({ min, known }) => `${known ? `已确定 ${known} 颗雷，还剩` : "一共有"} ${min} 颗雷`;

/** @type {(terms: number[], verb: string) => string} */
const groups = (terms, verb) =>
  terms.length ? `，带阴影的 ${terms.length} 组格子${verb} ${sum(terms)} 颗` : "";

/** @param {Amount} result */
const refuted = ({ max }) => `这不可能，所以假设的那一格其实${max ? "是雷" : "是安全的"}`;

const PATTERNS = {
  "1-1": " 1-1 定式：相邻两个数字各缺 1 颗雷",
  "1-2": " 1-2 定式：相邻两个数字分别缺 1 颗和 2 颗雷",
  "1-2-1": " 1-2-1 定式：一排三个数字分别缺 1、2、1 颗雷",
  "1-2-2-1": " 1-2-2-1 定式：一排四个数字分别缺 1、2、2、1 颗雷",
  hole: "“洞”形定式：缺口里的数字和它前面的数字",
  corner: "角落定式：围着拐角的三个数字",
};

/** @type {import("../index.js").StepWords} */
export const steps = {
  whereToLook(wrongFlag, counts) {
    const found = wrongFlag ? "有一面旗插错了" : "有一格是安全的";
    return counts
      ? `数一数还剩几颗雷、阴影区域又需要几颗，就能看出${found}。`
      : `从阴影区域里的数字可以推出${found}。你能找到吗？`;
  },
  area: ({ top, bottom, left, right }) =>
    `它位于第 ${top + 1} 到 ${bottom} 行、第 ${left + 1} 到 ${right} 列。`,
  whichNumbers(count, counts, pattern, reduced) {
    if (counts) return `只需要这 ${count} 个数字和剩余雷数。`;
    const shape = pattern && Reflect.get(PATTERNS, pattern);
    return `只需要这 ${count} 个数字。${shape ? `找一找${shape}${reduced ? "（已确定的雷不算）" : ""}。` : ""}`;
  },

  sentence: (clause, { place, count, supposing, distrusted, wrongFlag }) =>
    (count > 1 ? `${place}/${count}. ` : "") +
    (supposing ? `在此假设下，${clause}` : clause) +
    (wrongFlag ? "：标出的旗插错了。" : "。") +
    (distrusted ? "旗子本身不算依据。" : ""),

  rules: {
    "all-safe": ({ a, result }) =>
      `${name(a)}${a.known ? `的 ${a.known} 颗雷都已确定` : "没有雷"}，所以${claim(result)}`,
    "all-mines": ({ a, result }) => `${needs(a)}，又只剩 ${a.size} 格，所以${claim(result)}`,
    subset: ({ a, b, result }) =>
      `${a.min ? needs(a) : takes(a)}；${needs(b)}，而 B 全在 A 之内，所以${rest(result)}`,
    "at-least": ({ a, b, result }) => `${needs(a)}；${takes(b)}，所以${rest(result)}`,
    "at-most": ({ a, b, shared, result }) =>
      `${needs(b)}，B ${b.size > shared.size ? `在 A 之外只有 ${b.size - shared.size} 格，至少 ${shared.min} 颗在 A 里` : "全在 A 之内"}；${takes(a)}，所以${rest(result)}`,
    "part-at-least": ({ a, result }) =>
      `${needs(a)}，别处只有 ${a.size - result.size} 格，所以${claim(result)}`,
    "part-at-most": ({ a, result }) => `${takes(a)}，所以${claim(result)}`,
    "count-at-most": ({ a, terms, result }) =>
      `${left(a)}${groups(terms, "共需要")}，所以${claim(result, "其余格子")}`,
    "count-at-least": ({ a, terms, result }) =>
      `${left(a)}${groups(terms, "最多放")}，所以${claim(result, "其余格子")}`,
    suppose: ({ result }) => `假设${claim(result)}`,
    "too-many": ({ a, result }) => `${name(a)}的雷太多了，${refuted(result)}`,
    "too-few": ({ a, result }) => `${needs(a)}，却只剩 ${a.size} 格，${refuted(result)}`,
    clash: ({ shared, result }) =>
      `在重叠的格子里，A 需要 ${shared.min} 颗雷，B 却只允许 ${shared.max} 颗，${refuted(result)}`,
    "count-too-many": ({ a, terms, result }) => `${left(a)}${groups(terms, "却需要")}，${refuted(result)}`,
    "count-too-few": ({ a, terms, shared, result }) =>
      `${left(a)}${groups(terms, "最多放")}，其余只有 ${a.size - shared.size} 格，${refuted(result)}`,
    "every-layout": ({ result }) => `在满足这些数字的每一种布局里，${claim(result)}`,
  },

  amount: (amount) => (amount.max === 0 ? "安全" : amount.min < amount.size ? bound(amount) : "雷"),
  named: (letter, amount) => (letter ? `${letter}：${amount}` : amount),
  supposed: (amount, isSupposition) => `${isSupposition ? "假设" : "那么"}：${amount}`,
  afterSupposing: (mine, wrongFlag) =>
    `假设不成立，所以标出的格子${mine ? "是雷" : "是安全的"}${wrongFlag ? "：这面旗插错了" : ""}。`,

  noSafeCell: (exact) => (exact ? "当时没有确定安全的格子" : "当时没有找到安全的格子"),
  freeGuess: "没有确定安全的格子，所以按当前规则猜测不会输。可以试试标出的格子。",

  losses: {
    firstMove: "你输了：踩到了地雷。",
    wrongFlag: "你输在插错了旗：从数字可以推出，标出的那面旗下面是安全的。",
    provenMine: (oneCell) => `你输在漏掉了推理：${oneCell ? "从数字可以推出这一格是雷" : "这一步必定踩雷"}。`,
    needlessGuess: (risk) => `你输在不必要的猜测（有雷概率 ${risk}%）：打勾的格子当时确定安全。`,
    strict: "你输在不必要的猜测，严格规则下这样必输：打勾的格子当时确定安全。",
    badLuck: (risk, best, none) =>
      `你输在运气：${none}，你这一猜有雷的概率是 ${risk}%，最佳猜测是 ${best}%。`,
    poorGuess: (risk, best, none) =>
      `你输在猜得不好：${none}，但你冒了 ${risk}% 的风险，而最佳猜测只有 ${best}%。`,
    yourGuess: (risk) => `你的：${risk}%`,
    bestGuess: (risk) => `最佳：${risk}%`,
    afterChord: (verdict) => `${verdict}打叉的旗插错了。`,
  },
};
