// Writes the font as the middle lines of its letters, which `render` draws with a broad nib.
import { writeFileSync } from "node:fs";
import { argv } from "node:process";
import { LETTERS } from "./letters.js";

const BEARING = 8;
const glyphs = Object.entries(LETTERS).map(([letter, [width, path]]) => {
  const moved = path.replace(/([A-Z])([^A-Z]*)/g, (_, command, numbers) => command + numbers.trim().split(/\s+/).map((number, i) =>
    Math.round(10 * (Number(number) + (command !== "V" && i % 2 === 0 ? BEARING : 3)) * 0.94)).join(" "));
  return `<glyph unicode="&#${letter.codePointAt(0)};" horiz-adv-x="${Math.round(9.4 * (width + 2 * BEARING))}" d="${moved}"/>`;
});
writeFileSync(`${argv[2]}/lettering.svg`, `<svg xmlns="http://www.w3.org/2000/svg"><defs><font id="Elevenses" horiz-adv-x="300">
<font-face font-family="Elevenses" units-per-em="1000" ascent="820" descent="-180"/>${glyphs.join("\n")}</font></defs></svg>`);
