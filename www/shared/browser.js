/** The oldest browsers that Minewise runs in. This module imports nothing, so that far older ones can run it. */

/** Safari's floor is set by the engine: its wasm SIMD arrived in 16.4, but gave wrong results into 17. */
export const OLDEST_BROWSERS = "Safari 17.5, Chrome 123, Firefox 121";

/** Of the two features asked for, `light-dark()` came last to Safari and Chrome, and `:has()` to Firefox. */
export const browserIsTooOld = () => !CSS.supports("(color: light-dark(red, red)) and selector(:has(a))");
