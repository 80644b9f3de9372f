/** The words of Analyse, and of the steps that it shares with the replay, in Simplified Chinese. */

/** @type {typeof import("../en/study.js").study} */
export const study = {
  explanation: "讲解",
  working: "正在计算…",
  sentences: (sentences) => sentences.join(""),

  brush: "点击或拖动的作用",
  explainCell: "讲解",
  covered: "未翻开",
  flag: "旗",
  redo: "重做",
  coverAll: "全部盖上",
  positionText: "局面的文本",
  pastePosition: "输入或粘贴一个局面",
  analysisHelp:
    "选“讲解”后点一个未翻开的格子，可查看它为什么安全或是雷。其他工具用来涂改，这时可用两根手指移动棋盘。也可以在棋盘上键入 0 到 8、F 或 Delete，或粘贴、拖入 .mine 文件。",
  findings: {
    safe: (place) => `${place}是安全的。`,
    mine: (place) => `${place}是雷。`,
    "wrong-flag": (place) => `${place}的旗插错了：这一格是安全的。`,
  },
  notSettled: (place, risk, exact) =>
    `${exact ? `${place}无法由数字确定` : `没有找到能确定${place}的推理`}：有雷概率 ${risk}%。`,
  nothingLeft: "所有安全的格子都已翻开。",
  oddsAreEstimates: "局面太大，无法精确计算，概率是估计值。",
  minesAssumed: (mines) => `局面没有写明雷数，暂按 ${mines} 颗计算：请在“雷数”中更正。`,
  whatToType: "每行写一排格子：已翻开的写 0 到 8，未翻开的写点，旗写 F。",
  paintedEarlier: "你涂改过的局面会保留到你涂改另一个为止。",
  bringPositionBack: "恢复它",
  keptPosition: {
    "not-saved": "关闭后无法保留这个局面：浏览器的存储已满或被禁用。",
    unreadable: "你之前涂改的局面无法读取。它已被另行存放，没有删除。",
  },
};
