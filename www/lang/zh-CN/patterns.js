/** @type {typeof import("../en/patterns.js").patterns} */
export const patterns = {
  single: "单个数字",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  reduction: "减法定式",
  hole: "洞形",
  pair: "其他两数组合",
  corner: "角落",
  chain: "长链推理",
  counting: "数雷",
  guess: "选择猜哪格",
};
