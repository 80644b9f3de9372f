/** The words of the choice of rules in Simplified Chinese. */

/** @type {typeof import("../en/rules.js").rules} */
export const rules = {
  title: "规则",
  choices: {
    noGuess: "每个棋盘都能仅靠推理完成。",
    forgiven: "没有确定安全的格子时，猜测不会输。",
    strict: "同上，但还有确定安全的格子时，猜测必输。",
    luck: "随机布雷，第一下会翻开一片。",
    classic: "随机布雷，第一下只保证不是雷。",
  },
  level: "难度",
  anyLevel: "不限",
  levels: {
    any: "可以选择难度，也可以随机遇到各种棋盘。",
    easy: "每一步只看一个数字就够了。",
    medium: "有些步骤需要同时看两个数字。",
    hard: "少数步骤需要看三个或更多数字，或用到剩余雷数。",
    evil: "许多步骤需要看三个或更多数字，或用到剩余雷数。",
  },
  autoSingles: {
    label: "替我走显而易见的步骤",
    detail: "单个数字就能确定的格子会自动翻开或插旗，只留下需要思考的部分。",
    oftenTooEasy: "小棋盘常常会在第一下就自动扫完。建议选择中等或更高的难度。",
    tooEasy: "简单难度的棋盘点第一下就会自动完成。请选择中等或更高难度。",
  },
  records: "每种规则分别记录成绩。",
};
