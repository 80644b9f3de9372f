export default /* CSS */ `
:host { display: flex; flex-direction: column; max-height: 100svh; }
.width-request { display: grid; grid-template-columns: minmax(0, min(var(--board-width), 1400px)); }
.room { container-type: inline-size; display: flex; flex-direction: column; min-height: 0; height: 100%; }
/* A site that sets its own display on the host stops flex from passing the height limit down. */
.unflexed + .room { max-height: inherit; }
:host([hidden]), [hidden] { display: none !important; }

.frame {
  all: initial;
  visibility: inherit;
  direction: ltr;
  position: relative;
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  width: fit-content;
  max-width: 100%;
  min-height: 0;
  margin-inline: auto;
  color: var(--text);
  font: 15px/1.3 var(--minewise-font, system-ui, sans-serif);
  -webkit-tap-highlight-color: transparent;
}
`;
