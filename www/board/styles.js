export default /* CSS */ `
.stage { position: relative; display: grid; justify-content: center; min-height: 0; min-width: 0; }
.problem { max-width: 30em; margin: 0; padding: 12px; border-radius: calc(var(--radius) / 2); background: var(--button); overflow-wrap: anywhere; }
.scroller { contain: strict; display: grid; overflow: auto; scrollbar-width: thin; touch-action: pan-x pan-y; outline: none; }
.scroller, .edges { grid-area: 1 / 1; }
.edges { z-index: 3; pointer-events: none; }
[role="grid"] { --stroke: min(3px, var(--size) * 0.12); position: relative; margin: auto; overflow: clip; background: var(--line); user-select: none; -webkit-user-select: none; -webkit-touch-callout: none; }
[role="row"] { position: absolute; width: 100%; height: var(--size); }

[role="gridcell"] {
  --tint: var(--covered);
  position: absolute;
  box-sizing: border-box;
  width: var(--size);
  height: var(--size);
  background-color: var(--open);
  box-shadow: inset -1px -1px var(--line);
  font-size: calc(var(--size) * 0.58);
  font-weight: 750;
  line-height: var(--size);
  text-align: center;
  cursor: default;
}
[role="gridcell"]:is([data-cell="9"], [data-cell="10"], [data-cell="13"]):not([data-pressed]) { background-color: var(--tint); box-shadow: var(--relief); }
@media (hover: hover) {
  [role="grid"]:not([aria-readonly]) [data-cell="9"]:hover { background-image: var(--hover, linear-gradient(#fff3, #fff3)); }
}
[data-cell="1"] { color: var(--one); }
[data-cell="2"] { color: var(--two); }
[data-cell="3"] { color: var(--three); }
[data-cell="4"] { color: var(--four); }
[data-cell="5"] { color: var(--five); }
[data-cell="6"] { color: var(--six); }
[data-cell="7"] { color: var(--seven); }
[data-cell="8"] { color: var(--eight); }

/* Flags and mines are clipped boxes: no image to fetch, and sharp at any size. */
:is([data-cell="10"], [data-cell="11"], [data-cell="12"], [data-cell="13"])::before,
:is([data-cell="11"], [data-cell="12"], [data-cell="13"], :where([data-cell="10"])[data-mark="wrong-flag"])::after { content: ""; position: absolute; inset: 14%; background: currentColor; }
:is([data-cell="10"], [data-cell="13"])::before {
  background: linear-gradient(90deg, currentColor 32%, transparent 0), linear-gradient(var(--flag) 66%, currentColor 0);
  clip-path: polygon(21% 4%, 32% 4%, 92% 33%, 32% 62%, 32% 84%, 50% 94%, 4% 94%, 21% 84%);
}
:is([data-cell="13"], [data-cell="10"][data-mark="wrong-flag"])::after { clip-path: polygon(8% 0, 50% 42%, 92% 0, 100% 8%, 58% 50%, 100% 92%, 92% 100%, 50% 58%, 8% 100%, 0 92%, 42% 50%, 0 8%); }
:is([data-cell="11"], [data-cell="12"])::before {
  inset: 11%;
  clip-path: polygon(50% 0, 60% 26%, 85% 15%, 74% 40%, 100% 50%, 74% 60%, 85% 85%, 60% 74%, 50% 100%, 40% 74%, 15% 85%, 26% 60%, 0 50%, 26% 40%, 15% 15%, 40% 26%);
}
:is([data-cell="11"], [data-cell="12"])::after { inset: 26%; border-radius: 50%; background: radial-gradient(circle at 35% 35%, var(--open) 14%, currentColor 18%); }
[data-cell="12"] { --open: var(--exploded); color: #fff; outline: 2px solid; outline-offset: -3px; }

.odds, .clear { --tint: color-mix(in oklab, var(--danger) var(--risk), var(--covered)); font-size: calc(var(--size) * 0.4); font-weight: 600; }
.clear { --tint: var(--calm); }
.question::before { content: "?"; }
[data-cell].satisfied { color: var(--dim); font-weight: 400; }

/* Marks differ in line style as well as in colour. */
[data-mark] { z-index: 1; outline: var(--stroke) solid var(--mark, var(--two)); outline-offset: calc(-1 * var(--stroke)); }
:is([data-mark="safe"], [data-mark="start"], [data-mark="wrong-flag"]) { --tint: var(--calm); }
:is([data-mark="mine"], [data-mark="conflict"]) { --tint: var(--danger); --mark: var(--three); --stroke: min(5px, var(--size) * 0.18); outline-style: double; }
:is([data-mark="guess"], [data-mark="played"]) { --mark: var(--four); }
[data-mark="guess"] { outline-style: dotted; }
:is([data-mark="known-mine"], [data-mark="if-mine"]) { --mark: var(--three); }
:is([data-mark^="known"], [data-mark^="if"]) { outline: none; }
[data-mark="known-mine"][data-cell="10"] { --tint: var(--danger); }
[data-mark^="if"] { --mark: var(--text); }
[data-mark^="if"]::after { content: "?"; position: absolute; inset: 0 6% auto auto; font-size: 0.8em; line-height: 1; }
[data-cell="9"][data-mark]:is([data-mark$="safe"], [data-mark$="mine"]):not(.odds, .clear)::before { content: ""; position: absolute; inset: 30%; background: var(--mark, var(--two)); }
[data-cell="9"][data-mark$="safe"]::before { clip-path: polygon(0 58%, 14% 43%, 37% 64%, 85% 6%, 100% 20%, 39% 96%); }
[data-cell="9"][data-mark$="mine"]::before { border-radius: 50%; }
[data-cell="9"][data-mark="if-safe"]::before { clip-path: polygon(0 42%, 100% 42%, 100% 58%, 0 58%); }
[data-mark="clue"] { --mark: var(--accent); outline-style: dashed; outline-width: calc(var(--stroke) * 0.7); }
[role="gridcell"]:focus-visible { z-index: 2; outline: 3px solid var(--focus); outline-offset: -3px; }

/* Shades differ in pattern and line as well as in colour, and lie at different depths so that they can overlap. */
.shade, .text, .labels { position: absolute; pointer-events: none; }
.solid { --ink: var(--text); --inset: 0px; --edge: var(--stroke); }
.stripes { --ink: var(--stripes); --inset: calc(var(--size) * 0.08); --edge: calc(var(--stroke) * 0.7); }
.dots { --ink: var(--dots); --inset: calc(var(--size) * 0.18); --edge: calc(var(--stroke) * 0.7); }
[data-shaded] { isolation: isolate; }
.shade { z-index: -1; border: solid var(--ink); }
.shade.solid { background: var(--shade); }
.shade.stripes { background: repeating-linear-gradient(135deg, color-mix(in srgb, var(--ink) 55%, transparent) 0 1px, transparent 0 6px); }
.shade.dots { border-style: dashed; background: radial-gradient(var(--ink) 1.2px, transparent 1.7px) center / 8px 8px color-mix(in srgb, var(--open) 35%, transparent); }
.text { inset: 0; color: var(--text); font-size: calc(var(--size) * 0.46); }
.text::before { content: attr(data-text); }
.text.corner { inset: -4px auto auto -4px; min-width: 1em; padding: 1px; border-radius: 4px; background: var(--text); color: var(--open); font-size: max(9px, var(--size) * 0.32); line-height: 1; }
.labels { inset: 0; z-index: 3; }
.label { position: absolute; padding: 1px 6px; border: 1px solid var(--open); border-radius: 9px; background: var(--ink); color: var(--open); font-size: 12px; line-height: 14px; white-space: nowrap; }

.ring { position: absolute; z-index: 3; inset: calc(50% - 48px); border: 5px solid var(--flag); border-radius: 50%; pointer-events: none; animation: fade 450ms step-end; }
@keyframes fade { to { opacity: 0; } }

@media (prefers-reduced-motion: no-preference) {
  .ring { animation-timing-function: ease-in; }
  .fresh { animation: uncover 160ms backwards; }
  .fresh::before, .fresh::after { animation: pop 260ms backwards; animation-delay: inherit; }
}
@keyframes uncover { from { background-color: var(--covered); } }
@keyframes pop { 40% { scale: 1.35; } }

@media (forced-colors: active) {
  [role="grid"] { forced-color-adjust: none; color: CanvasText; }
  [data-mark]:not([data-mark="clue"], [data-mark^="known"], [data-mark^="if"]) { --tint: Highlight; --mark: HighlightText; color: HighlightText; outline-color: Canvas; }
  .solid { --ink: Highlight; --shade: color-mix(in srgb, Highlight 35%, transparent); --edge: 4px; }
  .frame [role="gridcell"]:focus-visible { outline: 5px double Highlight; outline-offset: 0; }
}
`;
