// The people, in parts that the game joins up. All face right but the guests. A head's pivot is its neck, and a body's its hip.
import { at, box, CREAM, disc, faded, GOLD, INK, inked, line, mirrored, oval, painted, plain, puff, shape, sheet, times, tube, turned } from "./pen.js";
import { seed } from "./random.js";

seed("cast");
const SKIN = "#fbd0ae";
const ROSE = "#f59c90";
const COAT = "#3d3a5c";
const FROCK = "#2f9c94";
const MOUTH = "#8f2f43";

const stare = (x, y, size, up) => [oval(x, y, size * 0.82, size, "#fff"), plain(disc(x + size * 0.3, y - up, 1.9, INK))];
const sweat = inked("#3d7ec0", 1.2, shape("M-27-52q-9 2-8-4t8 4ZM-22-63q-9-2-6-7t6 7Z", "#bfe6ff"));
const gape = (x, y, size) => painted(`M${x - 6} ${y}q6-4 12 0q2 ${size}-6 ${size}t-6 ${-size}Z`, MOUTH, disc(x, y + size, 5, ROSE));

/** For each mood, the eyes and brows, and then the mouth. */
const MOODS = {
  calm: [line("M-1-35q5 5 10 0M14-36q4 4 7 0M-2-44q5-4 11-1M14-45q4-3 8 0"), line("M7-10q4-2 8 0")],
  keen: [[stare(17, -35, 5, 0), stare(5, -35, 5.6, 0), line("M-3-45 10-41M14-41 23-45", INK, 2.8)], line("M6-10h9")],
  worried: [[stare(18, -37, 6.5, 2.6), stare(5, -37, 7.5, 3), line("M-4-46 7-52M16-51 24-46"), sweat], [box(2, -14, 16, 8, "#fff", 3), line("M7-14v8M12-14v8", INK, 1)]],
  aghast: [[stare(20, -39, 8.5, 0), stare(5, -39, 10, 0), line("M-5-53q6-7 13-3M16-55q6-3 11 3"), sweat], gape(10, -13, 19)],
  glad: [line("M-1-33q5-7 10 0M14-34q4-6 8 0M-2-45q5-4 11-1M14-46q4-3 8 0"), painted("M0-15Q10-12 19-15Q18-1 10-1T0-15Z", MOUTH, disc(10, 0, 5, ROSE))],
};

const butler = ([eyes, mouth], mood) => [painted("M-8 2Q-24-10-21-36C-19-66 24-66 23-36Q26-12 16-2Q4 6-8 2Z", SKIN, oval(-22, -20, 10, 36, "#f0b592"), faded(0.7, oval(-1, -22, 6, 4, ROSE))),
  shape(puff(-18, -34, 6, 10, 6), "#d9d7e2"), oval(-12, -26, 4.4, 6, SKIN), eyes, mouth,
  at(15, -20, 1, turned(mood === "aghast" ? -14 : 0, shape("M0-2Q-10-4-15 2Q-19 3-21-2Q-22 10-10 8Q-3 7 0 3Q4 8 11 7Q20 6 18-3Q16 2 13 1Q8-4 0-2Z", "#6a6078"))),
  shape("M13-31Q26-33 37-27Q40-20 30-20H15", "#f8b79c")];
const lady = ([eyes, mouth]) => [shape(puff(-24, -36, 11, 11, 7), "#d9673a"), painted("M-6 2C-30-4-28-58 2-58C26-58 32-20 20-6Q10 5-6 2Z", SKIN, faded(0.8, oval(-3, -20, 7, 5.5, ROSE)), shape("M-30-16Q-10-24-8-46Q6-46 26-50V-70H-30Z", "#d9673a")),
  disc(-13, -17, 2.6, CREAM), eyes, mouth, shape("M17-29Q30-30 29-23Q27-19 18-21", "#f8b79c")];

const heads = (name, draw) => Object.fromEntries(Object.entries(MOODS).map(([mood, face]) => [`${name} ${mood}`, [-40, -74, 82, 86, inked(INK, 2, draw(face, mood))]]));

const HAT = "#8a62b0";
const duchess = (face, arms) => [-74, -176, 148, 186, inked(INK, 2, shape("M-40 8V-90C-40-128 52-128 52-90V8Z", "#c8525c"), painted("M-38 8Q-46-56-14-62H18Q46-56 40 8Z", HAT, oval(40, -10, 20, 60, "#73509a")),
  shape(puff(4, -96, 27, 22, 10), "#e6e2ea"), oval(-2, -60, 14, 8, SKIN), painted("M-2-62C-30-62-30-112-2-112S26-62-2-62Z", SKIN, faded(0.7, oval(8, -79, 6, 4.5, ROSE))), face, shape("M-12-90Q-30-90-29-82Q-24-78-14-80", "#f8b79c"),
  inked(INK, 1, times(9, (i) => disc(6 * i - 26, -38 - 1.15 * (i - 4) ** 2, 3.2, CREAM))),
  shape("M10-128C0-176 56-180 62-146Q44-160 22-124Z", "#f7c6c6"), shape("M-24-114Q-22-142 2-140T26-112Z", HAT), at(0, -113, 1, turned(4, oval(0, 0, 48, 8, "#a47cc8"))), shape(puff(-12, -125, 8, 8, 6), "#ea5a68"), shape(puff(4, -124, 6, 6, 6), GOLD), arms)];
const arm = (d, x, y) => [tube(d, HAT, 10), disc(x, y, 6.5, CREAM)];

export const cast = sheet("cast", 640, 1.25, {
  ...heads("butler", butler),
  ...heads("lady", lady),
  "butler hat": [-26, -18, 54, 28, inked(INK, 2, shape("M-20 7Q-20-12 0-10Q12-18 22-8Q26-2 18 4Q18-2 12-1Q-4-4-20 7Z", "#4a4058"), line("M-10-3Q0-8 12-8", "#8a809c", 1.4))],
  "lady hat": [-28, -24, 56, 36, inked(INK, 2, shape(puff(-2, -8, 17, 11, 8), CREAM), shape(puff(0, 3, 23, 4, 11), CREAM), line("M-18-1Q0-5 17-2", "#ea5a68", 3))],
  "butler body": [-24, -64, 56, 76, inked(INK, 2, painted("M-15 6Q-22-30-12-52Q0-60 12-54Q34-26 17 6Z", COAT, inked(INK, 1.6, shape("M2-58Q12-30 8 8H36V-58Z", CREAM), shape("M10-34 19-26 28-36 34 8H7Z", GOLD)), times(3, (i) => disc(20 - 1.5 * i, -20 + 8 * i, 1.5, INK))),
    shape("M14-52 5-58V-46ZM14-52 24-58V-46Z", "#e04a48"))],
  "butler tail": [-18, -6, 36, 62, inked(INK, 2, shape("M-8-2Q-14 26-2 48Q10 22 12-2Z", "#2e2b48"), shape("M-10-2Q-18 30-12 52Q4 26 8-2Z", COAT))],
  "lady body": [-26, -64, 58, 76, inked(INK, 2, painted("M-17 6Q-24-30-12-52Q0-60 12-54Q36-40 22-18L19 6Z", FROCK, inked(INK, 1.6, shape("M4-58 8-40 6 8H36V-40L12-42V-58Z", CREAM))), shape(puff(6, -54, 12, 3, 7), CREAM))],
  "lady tail": [-44, -16, 86, 72, inked(INK, 2, shape(puff(0, 42, 35, 6, 14), CREAM), painted("M-17-4Q-36 12-36 40Q0 48 36 40Q34 10 19-4Z", FROCK, times(12, (i) => disc(13 * (i % 4) - 30 + 5 * Math.floor(i / 4), 34 - 13 * Math.floor(i / 4), 2, "#bfe8dc")), inked(INK, 1.6, shape("M6-6Q14 14 12 34Q26 38 40 30V-6Z", CREAM))),
    shape("M-17-2-32-12-33 2ZM-17-2-30 8-22 14Z", CREAM))],
  "butler shoe": [-10, -12, 38, 18, inked(INK, 1.8, shape("M-7 3V-8H5Q8-4 16-5Q26-4 25 3Z", "#2e2b48"), shape("M-6-1V-9H5L10-1Z", CREAM))],
  "lady shoe": [-10, -12, 38, 18, inked(INK, 1.8, shape("M-6 3V-7H4Q8-4 13-5Q21-4 20 3Z", "#c8423f"))],
  glove: [-10, -10, 20, 20, inked(INK, 1.8, disc(0, 0, 7, CREAM), line("M2-2h4M2 2h4", INK, 1))],
  "duchess calm": duchess([line("M-21-94h10M-5-94h11M-21-101l9 2M-4-99l10-3M-15-70q5-3 10 0"), plain(disc(-18, -92, 1.9, INK), disc(-2, -92, 1.9, INK))],
    [line("M-34-50-25-88", GOLD, 2.4), line("M-25-92a7 7 0 1 1 0 1M-8-92a7 7 0 1 1 0 1", "#b9852a"), arm("M-26-44Q-56-10-36-48", -35, -52)]),
  "duchess glad": duchess([line("M-21-92q4-7 9 0M-5-92q5-7 10 0"), shape("M-18-76Q-8-73 2-76Q0-64-8-64T-18-76Z", MOUTH)], [arm("M-26-46Q-56-50-58-82", -58, -86), arm("M28-46Q58-50 60-82", 60, -86)]),
  "duchess aghast": duchess([mirrored(oval(9, -94, 7, 8.5, "#fff")), plain(disc(-11, -94, 1.9, INK), disc(7, -94, 1.9, INK)), gape(-7, -75, 15)], [arm("M-26-46Q-52-30-28-66", -27, -70), arm("M28-46Q52-30 24-66", 23, -70)]),
});
