/** The words of the page's How to play in Simplified Chinese. */

/** @type {typeof import("../en/guide.js").guide} */
export const guide = {
  rules: "翻开所有没有雷的格子。数字表示它周围八格里有几颗雷。",
  controls: "操作",
  touch: [
    ["轻点格子", "翻开它"],
    ["长按格子", "插旗，标记为雷。插旗模式下，轻点插旗，长按翻开"],
    ["轻点数字", "旗插够以后，翻开它周围的格子"],
    ["拖动或双指捏合", "平移或缩放棋盘"],
  ],
  mouse: [
    ["单击格子", "翻开它"],
    ["右键单击格子", "插旗，标记为雷"],
    ["单击数字", "旗插够以后，翻开它周围的格子"],
    ["Ctrl 加滚轮", "缩放棋盘"],
  ],
  figures: "对局结束后的数据",
  keys: "全部按键与操作",
};
