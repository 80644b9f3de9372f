/** The words of Settings in Simplified Chinese. */

/** @type {typeof import("../en/settings.js").settings} */
export const settings = {
  sections: { look: "外观", playing: "对局", feel: "声音与触感", fast: "快速操作" },
  automatic: "自动",

  lang: { label: "语言" },
  theme: { label: "主题", values: { auto: "跟随系统", light: "浅色", dark: "深色", classic: "经典" } },
  cellSize: { label: "格子大小" },

  asksBeforeHelp: { label: "使用辅助前先询问", detail: "每局问一次，因为用了辅助就不计纪录。" },
  questionMarks: { label: "问号标记", detail: "对旗子再插一次旗，它会变成问号。" },
  dimSatisfied: { label: "淡化已完成的数字", detail: "数字周围插满旗后会变淡。" },

  sound: { label: "音效" },
  vibration: { label: "振动" },
  holdDelay: { label: "长按时长" },

  hoverKeys: { label: "按键跟随鼠标", detail: "空格键翻开鼠标所指的格子，F 键插旗。" },
  noClickChord: { label: "单击数字不翻开周围", detail: "左右键同按、中键或长按仍可翻开周围。" },
  tenths: { label: "计时显示到 0.1 秒" },
};
