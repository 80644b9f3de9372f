export default /* CSS */ `
:host { min-width: min(100%, 236px); }
.width-request { grid-template-columns: minmax(0, clamp(330px, var(--board-width) + 20px, 1400px)); }
.frame { gap: 8px; padding: 10px; border-radius: var(--radius); background: var(--background); }
[data-theme="classic"], [data-theme="classic"] button { box-shadow: var(--relief); }

svg { width: 22px; height: 22px; flex: none; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }

button {
  display: inline-grid;
  place-items: center;
  min-width: 40px;
  height: 44px;
  padding: 0 9px;
  border: 1px solid transparent;
  border-radius: calc(var(--radius) * 0.7);
  background: var(--button);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
button:hover { border-color: var(--accent); }
button[aria-disabled] { opacity: 0.45; cursor: default; border-color: transparent; }
button[aria-pressed="true"], .curtain button:first-child { background: var(--accent); color: var(--background); }
:focus-visible:where(:not([role="gridcell"], .scroller)) { outline: 3px solid var(--focus); outline-offset: 1px; }

.bar { display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; gap: 8px; }
.meter { display: flex; align-items: center; gap: 6px; padding-inline: 4px; font-size: 20px; font-weight: 650; font-variant-numeric: tabular-nums; }
.meter:last-child { justify-content: end; }
.meter svg { color: var(--accent); }
/* Without the face, the counters keep their places. */
.newGame[hidden] { display: grid !important; visibility: hidden; }
.newGame svg { width: 32px; height: 32px; stroke-width: 1.5; }
[data-status="won"] .newGame { color: var(--two); }
[data-status="lost"] .newGame { color: var(--three); }

.foot { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 8px; width: 300px; min-width: 100%; max-width: 100%; }
.tools { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }
.flagMode { width: 56px; }

/* A fixed height, so that a message never moves the board. */
.message { contain: size; flex: 1 1 280px; display: grid; align-content: safe center; height: 3.9em; margin: -4px 0; overflow: auto; font-size: 14px; text-align: center; text-wrap: balance; }
:is([data-status="won"], [data-status="lost"]) { --hover: none; }
:is([data-status="won"], [data-status="lost"]) .line:not(.with-buttons) .message { font-weight: 600; }
/* A sentence that is too long even for smaller type grows over the foot of the board. */
.message.long { contain: inline-size; position: relative; z-index: 4; align-self: end; height: auto; min-height: 62px; margin: -8px 0; border-radius: 6px; background: var(--background); font-size: 13px; line-height: 15px; text-wrap: wrap; }
.line { display: contents; }
.line:not(.with-buttons) .long { height: 62px; }
.line.with-buttons { flex: 1 1 280px; display: flex; align-items: center; gap: 6px; min-width: 0; height: calc(3.9 * 14px - 8px); }
.line button { flex: none; max-width: 5.2em; min-width: 36px; padding: 0 6px; font-size: 14px; font-weight: 600; line-height: 1.1; }
.line button:first-child { width: min-content; }
.line button:last-child:not([aria-disabled]) { background: var(--accent); color: var(--background); }
.warning { contain: inline-size; margin: 0; color: var(--three); font-size: 13px; text-align: center; }
.warning:empty { position: absolute; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.stage.covered { min-height: 220px; min-width: min(160px, 100%); }
[data-broken] .stage { min-width: min(320px, 100cqw - 20px); }
.covered .scroller { visibility: hidden; }
.curtain { position: absolute; inset: 0; display: grid; place-content: safe center; justify-items: center; gap: 12px; padding: 12px; overflow: auto; border-radius: calc(var(--radius) / 2); background: var(--button); text-align: center; overflow-wrap: anywhere; }
.curtain p { max-width: 30em; margin: 0; font-size: 16px; }
.curtain div { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; }
.curtain button { overflow-wrap: normal; padding-inline: 16px; background: var(--background); }
dialog:empty { opacity: 0; }
progress { accent-color: var(--accent); }

@media (prefers-reduced-motion: no-preference) {
  [data-status="lost"] [data-cell="12"] { z-index: 1; animation: pop 320ms; }
  [data-status="won"] .newGame svg { animation: pop 320ms 3; }
}

@media (forced-colors: active) {
  button { border-color: ButtonText; }
  button[aria-pressed="true"] { border-width: 4px; }
}

/* A phone on its side has no height to spare, so the controls stand beside the board. */
@media (max-height: 480px) { @container (min-width: 540px) {
  .frame { flex-direction: row; padding: 6px 196px 6px 6px; min-height: 270px; }
  .foot { display: contents; }
  .warning { position: absolute; inset: auto 196px 0 0; background: var(--background); }
  .bar, .tools, .line:is(.line, .with-buttons) { position: absolute; right: 6px; width: 184px; }
  .bar { gap: 0; }
  .meter { gap: 2px; padding: 0; font-size: 16px; }
  .line:is(.line, .with-buttons) { top: 54px; bottom: 104px; display: grid; grid-template: minmax(0, 1fr) auto / 1fr 1fr; gap: 0 6px; height: auto; }
  .line .message:is(.message, .long) { grid-area: 1 / 1 / 2 / 3; height: 100%; min-height: 0; margin: 0; font-size: 13px; }
  .line button:is(:first-child, :last-child) { width: auto; max-width: none; height: 32px; }
  .line > [hidden] ~ button, .line button:has(~ [hidden]) { grid-column: 1 / 3; }
  .tools { bottom: 6px; display: grid; grid-template-columns: repeat(3, 1fr); }
  .flagMode { width: auto; }
} }
`;
