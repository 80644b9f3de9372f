/** The sentences of an explanation, in Simplified Chinese. */

import { sum } from "../sum.js";

/**
 * @typedef {import("../../shared/steps.js").Amount} Amount
 * @typedef {import("../../shared/steps.js").PremiseFacts} Premise
 */

/** @param {Amount} amount */
const bound = ({ min, max }) => (min === max ? `恰有 ${min} 雷` : min ? `至少 ${min} 雷` : `至多 ${max} 雷`);

/** @param {Premise} premise */
function name({ letter, number, step }) {
  if (number !== undefined) return letter ? `数字 ${number}（${letter}）` : `这个 ${number} `;
  return step ? `第 ${step} 步的${letter ? ` ${letter} 组` : "那组格子"}` : "整个棋盘";
}

/** @param {Premise} premise */
const subject = (premise) => name(premise) + (premise.known ? `已有 ${premise.known} 颗雷，还` : "");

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

/** @param {Amount} result */
const refuted = ({ max }) => `这不可能，所以假设的那一格其实${max ? "是雷" : "是安全的"}`;

const PATTERNS = { hole: "“洞”形", corner: "角落" };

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
    const shape = pattern && (Reflect.get(PATTERNS, pattern) ?? ` ${pattern} `);
    return `只需要这 ${count} 个数字。${shape ? `${reduced ? "减去它们周围必定是雷的格子，再" : ""}找一找${shape}定式。` : ""}`;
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
    subset: ({ a, b, shared, result }) =>
      `${a.min ? needs(a) : takes(a)}；${subject(b)}要在共用的格子里放恰好 ${shared.min} 颗，所以${rest(result)}`,
    "at-least": ({ a, b, shared, result }) =>
      `${needs(a)}；${subject(b)}最多能在共用的格子里放 ${shared.max} 颗，所以${rest(result)}`,
    "at-most": ({ a, b, shared, result }) =>
      `${needs(b)}，${b.size > shared.size ? `在 A 之外只有 ${b.size - shared.size} 格` : "且全在 A 之内"}，至少 ${shared.min} 颗在 A 里；${takes(a)}，所以${claim(result, "它的其余格子")}`,
    "part-at-least": ({ a, result }) =>
      `${needs(a)}，别处只有 ${a.size - result.size} 格，所以${claim(result)}`,
    "part-at-most": ({ a, result }) => `${takes(a)}，所以${claim(result)}`,
    "count-at-most": ({ a, terms, result }) =>
      `${left(a)}，带阴影的 ${terms.length} 组格子共需要 ${sum(terms)} 颗，所以${claim(result, "其余格子")}`,
    "count-at-least": ({ a, terms, result }) =>
      `${left(a)}，带阴影的 ${terms.length} 组格子最多放 ${sum(terms)} 颗，所以${claim(result, "其余格子")}`,
    suppose: ({ result }) => `假设${claim(result)}`,
    "too-many": ({ a, result }) => `${name(a)}的雷太多了，${refuted(result)}`,
    "too-few": ({ a, result }) => `${needs(a)}，却只剩 ${a.size} 格，${refuted(result)}`,
    clash: ({ a, b, shared, result }) =>
      `${name(a)}在共用的格子里需要 ${shared.min} 颗雷，${name(b)}却只允许 ${shared.max} 颗，${refuted(result)}`,
    "count-too-many": ({ a, terms, result }) =>
      `${left(a)}，带阴影的 ${terms.length} 组格子却需要 ${sum(terms)} 颗，${refuted(result)}`,
    "count-too-few": ({ a, shared, result }) =>
      `${left(a)}，却只放得下 ${shared.max + a.size - shared.size} 颗，${refuted(result)}`,
    "every-layout": ({ result }) => `在满足这些数字的每一种布局里，${claim(result)}`,
  },

  amount: (amount) => (amount.max === 0 ? "安全" : amount.min < amount.size ? bound(amount) : "雷"),
  named: (letter, amount) => (letter ? `${letter}：${amount}` : amount),
  supposed: (amount) => `假设：${amount}`,

  noSafeCell: (exact) => (exact ? "当时没有确定安全的格子" : "当时没有找到安全的格子"),
  losses: {
    firstMove: "你输了：踩到了地雷。",
    wrongFlag: "你输在插错了旗：从数字可以推出，标出的那面旗下面是安全的。",
    provenMine: (oneCell) =>
      `你输在漏掉了推理：${oneCell ? "从标出的数字可以推出这一格是雷" : "这一步必定踩雷"}。`,
    needlessGuess: (risk) => `你输在不必要的猜测（有雷概率 ${risk}%）：打勾的格子当时确定安全。`,
    badLuck: (risk, best, none) =>
      `你输在运气：${none}，你这一猜有雷的概率是 ${risk}%，最佳猜测是 ${best}%。`,
    poorGuess: (risk, best, none) =>
      `你输在猜得不好：${none}，但你冒了 ${risk}% 的风险，而点线框出的格子只有 ${best}%。`,
    afterChord: (verdict) => `${verdict}打叉的旗插错了。`,
  },
};
