// Writes the font as the middle lines of its letters, which `render` draws with a broad nib.
// A small letter is 46 high and a capital 68. Each entry is a width and a path, with y upwards.
import { writeFileSync } from "node:fs";
import { argv } from "node:process";

const foot = (x, y = 0) => `M${x - 8} ${y}H${x + 8}`;
const stem = (x, top) => `M${x - 8} ${top - 3}L${x} ${top}V0${foot(x)}`;
const post = (x) => `M${x} 68V0${foot(x)}${foot(x, 68)}`;
const oval = (x, y, w, h) => `M${x} ${y + h}C${x - 1.33 * w} ${y + h} ${x - 1.33 * w} ${y - h} ${x} ${y - h}M${x} ${y + h}C${x + 1.33 * w} ${y + h} ${x + 1.33 * w} ${y - h} ${x} ${y - h}`;
const dot = (x, y) => oval(x, y, 1.5, 2);
const arch = (x, w) => `M${x} 32C${x + 6} 50 ${x + w} 52 ${x + w} 32V0${foot(x + w)}`;
const bowlLeft = "M35 38C24 54 0 46 0 22C0 -2 24 -8 35 10";
const bowlRight = "M6 36C17 54 41 48 41 24C41 0 18 -8 6 8";
const capitalC = "M50 52V63C30 76 0 66 0 34C0 2 30 -8 51 8";

export const LETTERS = {
  A: [56, `M3 0L28 69L53 0M12 22H44${foot(4)}${foot(52)}`], B: [48, "M6 68V0M-2 68H24C48 68 48 37 22 37H6M22 37C55 37 55 0 25 0H-2"],
  C: [50, capitalC], D: [55, "M6 68V0M-2 68H22C66 68 66 0 22 0H-2"], E: [46, "M6 68V0M-2 68H43V57M6 36H32M-2 0H45V12"],
  F: [42, `M6 68V0M-2 68H43V57M6 35H31${foot(6)}`], G: [57, `${capitalC}V28M38 28H58`], H: [58, `${post(6)}${post(52)}M6 35H52`], I: [12, post(6)],
  J: [32, `M26 68V18C26 -6 0 -4 -1 10${foot(26, 68)}`], K: [53, `${post(6)}M45 68L6 28M21 42L49 0${foot(49)}${foot(45, 68)}`],
  L: [43, `M6 68V0${foot(6, 68)}M-2 0H43V13`], M: [72, `M6 0L9 68L36 8L63 68L66 0${foot(6)}${foot(66)}M1 68H9M63 68H71`],
  N: [58, `M6 0V68L52 0V68${foot(6)}${foot(52, 68)}M-2 68H6`], O: [58, oval(29, 34, 29, 35)], P: [46, `M6 68V0${foot(6)}M-2 68H23C54 68 54 28 22 28H6`],
  Q: [58, `${oval(29, 34, 29, 35)}M24 12C38 12 42 -16 62 -10`], R: [52, `M6 68V0${foot(6)}M-2 68H23C52 68 52 33 21 33H6M22 33C40 30 36 -2 54 0`],
  S: [42, "M39 54V64C18 76 -2 64 2 50C6 34 42 38 42 17C42 -4 14 -4 1 5V16"], T: [52, `M0 56V68H52V56M26 68V0${foot(26)}`],
  U: [56, `M6 68V24C6 -9 50 -9 50 24V68${foot(6, 68)}${foot(50, 68)}`], V: [54, `M3 68L27 -1L51 68${foot(4, 68)}${foot(50, 68)}`],
  W: [80, `M3 68L22 -1L40 58L58 -1L77 68${foot(4, 68)}${foot(76, 68)}`], X: [52, `M5 68L47 0M47 68L5 0${foot(5)}${foot(47)}${foot(5, 68)}${foot(47, 68)}`],
  Y: [52, `M4 68L26 30L48 68M26 30V0${foot(26)}${foot(4, 68)}${foot(48, 68)}`], Z: [46, "M2 57V68H45L1 0H46V12"],
  a: [40, "M4 39C12 50 32 50 32 32V8Q32 -2 41 2M32 27C-10 28 -4 -16 32 10"], b: [41, `M-2 69L6 72V2${bowlRight}`],
  c: [33, "M32 38C26 52 0 48 0 23C0 -2 22 -6 34 7"], d: [42, `M27 69L35 72V0H43${bowlLeft}`], e: [36, "M1 24L35 27C35 54 0 52 0 23C0 -2 24 -6 36 8"],
  f: [26, `M33 68C24 78 9 72 9 52V0${foot(9)}M0 45H25`], g: [38, `M35 46V-2C35 -28 10 -26 2 -16${bowlLeft}`], h: [47, stem(6, 72) + arch(6, 34)],
  i: [13, stem(6, 46) + dot(5, 66)], j: [12, `M0 43L8 46V-6C8 -20 0 -24 -7 -20${dot(7, 66)}`], k: [43, `${stem(6, 72)}M34 46L6 19M18 29L38 0H44M28 46H40`],
  l: [13, stem(6, 72)], m: [73, stem(6, 46) + arch(6, 30) + arch(36, 30)], n: [47, stem(6, 46) + arch(6, 34)], o: [40, oval(20, 23, 20, 24)],
  p: [41, `M-2 43L6 46V-22${foot(6, -22)}${bowlRight}`], q: [39, `M35 46V-22${foot(35, -22)}${bowlLeft}`], r: [31, `${stem(6, 46)}M6 28C12 48 28 50 32 41`],
  s: [31, "M29 40C18 52 0 46 2 35C4 22 31 26 31 12C31 -3 8 -4 0 7"], t: [27, "M8 60V12C8 -3 21 -3 28 5M-1 45H25"],
  u: [46, "M-2 44L5 46V14C5 -6 30 -4 38 14M31 44L38 46V0H46"], v: [40, `M3 46L20 -1L37 46M-3 46H9M31 46H43`],
  w: [62, "M3 46L17 -1L31 42L45 -1L59 46M-3 46H9M53 46H65"], x: [38, "M-2 46H4L34 0H40M34 46L4 0"], y: [40, "M3 46L21 2M37 46L18 -6C13 -20 6 -24 -1 -20M-3 46H9M31 46H43"],
  z: [34, "M2 38V46H33L1 0H34V9"],
  0: [42, oval(21, 33, 20, 34)], 1: [42, "M8 55L23 67V0M8 0H37"], 2: [42, "M3 52C6 74 42 72 38 46C35 30 8 20 2 0H40V9"],
  3: [42, "M4 58C16 76 46 66 35 46Q30 38 18 36C52 36 44 -16 2 6"], 4: [42, "M31 0V67L0 19H43"], 5: [42, "M37 66H9L5 37C52 56 52 -22 2 6"],
  6: [42, "M35 65C14 72 2 50 2 26C2 -10 40 -8 40 21C40 46 10 46 3 28"], 7: [42, "M2 56V66H40Q20 36 16 0"], 8: [42, oval(21, 52, 15, 15) + oval(21, 18, 19, 19)],
  9: [42, "M7 1C28 -6 40 16 40 40C40 76 2 74 2 45C2 20 32 20 39 38"],
  " ": [10, ""], ".": [6, dot(3, 2)], ",": [6, `${dot(3, 2)}M5 1Q5 -8 0 -13`], ":": [6, dot(3, 2) + dot(3, 40)], ";": [6, `${dot(3, 40)}M4 3Q5 -8 0 -13`],
  "!": [8, `M4 70V22${dot(4, 2)}`], "?": [34, `M1 57C6 78 44 70 30 46C25 38 16 36 16 22${dot(16, 2)}`], "'": [4, "M3 72L1 54"], "’": [4, "M3 72Q5 60 0 54"],
  '"': [18, "M3 72L1 54M17 72L15 54"], "-": [22, "M0 27H22"], "+": [36, "M0 32H36M18 14V50"], "=": [36, "M0 22H36M0 42H36"], "/": [26, "M0 -6L26 72"],
  "(": [16, "M16 76C-4 56 -4 6 16 -14"], ")": [16, "M0 76C20 56 20 6 0 -14"], "×": [30, "M1 16L29 46M29 16L1 46"], "·": [6, dot(3, 30)],
};

const BEARING = 8;
const glyphs = Object.entries(LETTERS).map(([letter, [width, path]]) => {
  const moved = path.replace(/([A-Z])([^A-Z]*)/g, (_, command, numbers) => command + numbers.trim().split(/\s+/).map((number, i) =>
    Math.round(10 * (Number(number) + (command !== "V" && i % 2 === 0 ? BEARING : 3)) * 0.94)).join(" "));
  return `<glyph unicode="&#${letter.codePointAt(0)};" horiz-adv-x="${Math.round(9.4 * (width + 2 * BEARING))}" d="${moved}"/>`;
});
writeFileSync(`${argv[2]}/lettering.svg`, `<svg xmlns="http://www.w3.org/2000/svg"><defs><font id="Elevenses" horiz-adv-x="300">
<font-face font-family="Elevenses" units-per-em="1000" ascent="820" descent="-180"/>${glyphs.join("\n")}</font></defs></svg>`);
