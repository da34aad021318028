/** For paper first: black on white, with no background that a printer would drop, and no board split between pages. */
export const STORYBOARD_STYLE = `
@page { size: A4; margin: 14mm 14mm 16mm; @bottom-center { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: #666; } }
* { box-sizing: border-box; margin: 0; }
html { color: #1a1a1a; background: #fff; font: 10.5pt/1.55 "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; }
body { overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
header { display: flex; flex-wrap: wrap; gap: 0 6mm; align-items: baseline; justify-content: space-between; padding-bottom: 2mm; border-bottom: 1.5pt solid; }
h1 { font-size: 18pt; }
h2 { font-size: 12pt; }
section { display: grid; grid-template-columns: 8mm auto minmax(0, 1fr); gap: 0 4mm; padding: 3.5mm 0; border-bottom: 0.5pt solid #bbb; break-inside: avoid; }
.number { font-size: 14pt; font-weight: bold; line-height: 1.3; white-space: nowrap; }
.number.long { font-size: 9pt; line-height: 2; }
img { display: block; outline: 0.5pt solid #888; }
header p, figcaption, .facts, small, time, .silent { color: #5c5c5c; font-size: 8.5pt; font-weight: normal; }
figcaption { margin-top: 0.8mm; font-size: 7.5pt; }
.lines { display: grid; grid-template-columns: auto fit-content(30%) minmax(0, 1fr); gap: 1mm 2.5mm; align-items: baseline; margin-top: 2.5mm; }
.lines p { white-space: pre-wrap; }
.silent { margin-top: 2.5mm; }
@media screen { body { max-width: 210mm; min-width: 170mm; margin: 0 auto; padding: 12mm 14mm; } }
`;
