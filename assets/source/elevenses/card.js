// The game's card on the front page, the plates of the menu of tracks, and the frame of the theme's cards.
import { writeFileSync } from "node:fs";
import { argv } from "node:process";
import { cast } from "./cast.js";
import { LETTERS } from "./letters.js";
import { at, box, COBALT, CREAM, disc, GOLD, INK, inked, line, oval, plain, save, shape, sheet, svg, times, tube, turned } from "./pen.js";
import { thing } from "./things.js";

const put = (x, y, degrees, ...parts) => at(x, y, 1, turned(degrees, parts));
const cup = (x, y, degrees, glaze) => put(x, y, degrees, thing(`cup ${glaze}`), at(0, 2, 1, thing("face alarmed")));

function word(text, color, width) {
  let x = 0;
  return [...text].map((letter) => {
    const [advance, path] = LETTERS[letter];
    x += advance + 17;
    return at(x - advance - 17, 0, "1 -1", line(path, color, width));
  });
}

const rush = [tube("M-182-62Q-214-84-246-76", "#77748e", 12), put(-250, -76, 100, cast("butler shoe")), tube("M-182-62Q-206-34-240-34", "#77748e", 12), put(-244, -34, 70, cast("butler shoe")),
  put(-184, -68, 125, cast("butler tail")), thing("trolley"), put(-182, -62, 82, cast("butler body")), put(-128, -72, 10, cast("butler aghast")), put(-142, -146, -24, cast("butler hat")),
  tube("M-140-64Q-120-44-96-49", "#3d3a5c", 9), at(-95, -49, 1, cast("glove")), at(-54, 33, 1, thing("wheel")), at(54, 33, 1, thing("wheel")),
  put(-30, -48, -8, thing("teapot"), at(0, 2, 1.35, thing("face alarmed"))), put(32, -27, 0, thing("saucer")), cup(32, -44, -4, 0), put(27, -66, -12, thing("saucer")), cup(20, -88, -18, 1), put(6, -112, -26, thing("saucer")), cup(-18, -132, -38, 2)];

writeFileSync(`${argv[2]}/card.svg`, svg(0, 0, 960, 256, inked(INK, 4, box(396, 52, 558, 192, CREAM, 30)), inked("#8fabdc", 3, box(408, 64, 534, 168, CREAM, 20)),
  line("M50 214h90M24 236h60", "#8fabdc", 5), at(296, 186, 1.12, turned(-5, rush)),
  at(436, 182, "1.02 1.3", at(3, 4, 1, word("Elevenses", GOLD, 13)), word("Elevenses", COBALT, 11)), line(`M441 208${"q13 16 26 0".repeat(18)}`, "#6688c8", 3.5), plain(times(18, (i) => disc(454 + 26 * i, 205, 3, "#ea5a68"))),
  at(620, 36, 1.3, cup(0, 0, 24, 3)), at(730, 30, 1.3, put(0, 0, -20, thing("saucer"))), at(860, 42, 1.3, cup(0, 0, -30, 0))));

const GREEN = "#58a868";
const RED = "#e04a48";
const small = (key, scale, x = 0, y = 0) => at(x, y, scale, thing(key));
const EMBLEMS = [
  [shape("M-17 10Q-8-2 0 6T17 8L10 16H-10Z", GREEN), small("cup 0", 0.6, -1, -5)],
  [line("M-15-8Q0 6 15-8M-8-3V8M0-1V10M8-3V8", INK, 1.2), tube("M-15 4Q0 16 15 4", "#e2b070", 2), tube("M-15-11V9M15-11V9", "#b5693a", 1.4)],
  [shape("M0 0 8 13H-8Z", "#4f86cf"), tube("M-16 6 16-8", RED, 2.4)],
  [shape("M-17 5H-2C2 1 16 2 16 5C14 13 0 12-2 8H-17Z", "#c5cfdc"), small("egg", 0.7, 6, -3)],
  [oval(0, 8, 16, 4.5, GREEN), small("lily", 0.62, 0, 6)],
  [shape("M-14 13V-13H-6V-5H1V3H8V8H15V13Z", RED)],
  [-10, 0, 9].map((x, i) => put(x, 12, 24 - 12 * i, box(-3.5, -24, 7, 24, "#fff", 1.5), plain(disc(0, -18, 1.4, INK), disc(0, -6, 1.4, INK)))),
  [line("M0-19V-8", RED, 2), small("gong", 0.32, 0, 3)],
  [line("M0-19V-12"), tube("M-11 11V-5Q0-18 11-5V11", GOLD, 1), box(-13, 10, 26, 4, "#b5693a"), small("cup 2", 0.42, -1, 4)],
  [small("cake 2", 0.4, 0, 7), small("cake 3", 0.36, 0, -4), small("cherry", 0.45, 0, -13)],
  [shape("M-17 8-6 3V15H-11ZM17 7H7V15H11Z", "#4a72c2"), small("cup 1", 0.5, 0, -8)],
  [small("kettle", 0.34, -1, 12)],
  [box(-17, 6, 34, 8, "#26784c", 4), small("glass", 0.52, 0, -5)],
  [line("M-7 15 7 11-7 7 7 3"), box(-11, 0, 22, 3.5, RED, 1), small("cup 3", 0.46, -1, -9)],
  [tube("M-16 12H0C18 12 16-13 0-13S-18 12 0 12H16", "#f78fa0", 2.2)],
];
const plate = (emblem, i) => inked(INK, 1.4, disc(0, 0, 28, [GREEN, "#b8424e", COBALT][Math.floor(i / 5)]), plain(times(16, (j) => turned(22.5 * j, disc(0, -24.5, 1.5, CREAM)))), inked(GOLD, 1.6, disc(0, 0, 21, CREAM)), emblem);
const use = (id) => `<use href="#${id}"/>`;
const frame = (...parts) => [-36, -30, 72, 60, parts];

// The tea break's choices: play on, try again, skip, all tracks, and the ghost.
const CHOICES = [
  shape("M-7-12 13 0-7 12Z", GREEN),
  [tube("M10 4A11 11 0 1 1 6-9", RED, 2.6), shape("M1-4 13-2 11-14Z", RED)],
  [shape("M-12-10 0 0-12 10ZM-1-10 11 0-1 10Z", GOLD), box(10, -10, 4, 20, GOLD)],
  times(6, (i) => disc(11 * (i % 3) - 11, i < 3 ? -6 : 6, 4.4, [GREEN, RED, "#4a72c2"][i % 3])),
  [shape("M-11 13V-3C-11-19 11-19 11-3V13L5.5 8 0 13-5.5 8Z", "#c8b8f4"), at(0, -2, 0.9, thing("face alarmed"))],
].map((emblem, i) => [`choice ${i}`, frame(plate(emblem, 10))]);

sheet("plates", 740, 1, Object.fromEntries(CHOICES.concat(EMBLEMS.flatMap((emblem, i) => [
  [`${i + 1}`, frame(`<g id="plate${i}">${plate(emblem, i)}</g>`)],
  ...times(4, (medal) => [`${i + 1} ${medal}`, frame(use(`plate${i}`), i ? use(`medal${medal}`) : `<g id="medal${medal}">${small(`medal ${medal}`, 0.48, 22, 9)}</g>`)]),
]))));

// The rim of a plate, in nine slices of 32.
const side = [box(0, 0, 96, 14, COBALT), times(6, (i) => disc(8 + 16 * i, 14, 8, COBALT))];
const dots = [line("M0 5H96", GOLD, 2), times(6, (i) => disc(8 + 16 * i, 14, 2.6, CREAM))];
save("frame.svg", svg(0, 0, 96, 96, box(0, 0, 96, 96, CREAM), [side, dots].map((edge) => times(4, (i) => at(48, 48, 1, turned(90 * i, at(-48, -48, 1, edge)))))));
