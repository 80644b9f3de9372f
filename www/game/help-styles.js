export default /* CSS */ `
dialog { box-sizing: border-box; width: min(32em, 100vw - 16px); max-width: none; padding: 18px; border: 1px solid var(--line); border-radius: var(--radius); background: var(--background); color: inherit; }
dialog::backdrop { background: #0008; }
header { display: flex; align-items: center; justify-content: space-between; }
h2 { margin: 0; font-size: 20px; }
dl { display: grid; grid-template-columns: fit-content(48%) 1fr; gap: 6px 16px; margin: 0; font-size: 14px; }
dt { font-weight: 650; }
dd { margin: 0; }
`;
