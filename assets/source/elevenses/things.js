// The trolley, its loads, and whatever else has one shape. The pivot is the middle of the body's box.
import { at, box, COBALT, CREAM, disc, faded, GOLD, INK, inked, line, mirrored, oval, painted, plain, puff, shape, sheet, times, tube, turned } from "./pen.js";
import { seed } from "./random.js";

seed("things");
const OAK = "#b5693a";
const GLAZES = ["#f78fa0", "#ffd45e", "#7fd6c2", "#b9a0ee"];

/** The game takes a body's size to be its frame's, less this on each side. */
const MARGIN = 16;
const body = (width, height, ...parts) => [-width / 2 - MARGIN, -height / 2 - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN, inked(INK, 1.8, parts)];
const around = (width, height, ...parts) => [-width / 2, -height / 2, width, height, inked(INK, 1.8, parts)];
const each = (name, count, draw) => Object.fromEntries(times(count, (i) => [`${name} ${i}`, draw(i)]));
const scallops = (left, y, count, width, drop) => `M${left} ${y}${`q${width / 2} ${drop} ${width} 0`.repeat(count)}`;
const shade = (x, y, across, down) => faded(0.16, oval(x, y, across, down, INK));

const dish = (half, color) => painted(`M${-half}-4H${half}Q${half - 3} 2 ${half - 12} 4H${12 - half}Q${3 - half} 2 ${-half}-4Z`, CREAM, line(`M${-half} -1H${half}`, color, 2.6));
const cup = (color) => [tube("M12-7C26-10 25 7 10 6", color, 2.4), painted("M-15-12H15Q16 6 8 10L10 12H-10L-8 10Q-16 6-15-12Z", color, shape(`${scallops(-15, -8, 5, 6, 4)}V-14H-15Z`, CREAM), shade(17, 4, 8, 16))];
const tier = (i) => {
  const half = 52 - 9 * i;
  const drips = Math.round(half / 7);
  return body(2 * half, 30, painted(`M${-half} 15V-10q0-5 5-5H${half - 5}q5 0 5 5V15Z`, i % 2 ? "#ffe6b0" : "#f9a9b8", shape(`${scallops(-half, -8, drips, (2 * half) / drips, 10)}V-16H${-half}Z`, CREAM),
    times(2 * drips, (j) => disc(-half + ((j + 0.5) * half) / drips, 12, 2.4, CREAM)), shade(half + 2, 0, 10, 40)));
};
const star = (radius, color) => shape(`M${times(10, (i) => [Math.sin((i * Math.PI) / 5), -Math.cos((i * Math.PI) / 5)].map((part) => part * radius * (i % 2 ? 0.48 : 1))).join("L")}Z`, color);
const ribbons = (color) => mirrored(shape("M2 6 8 40 14 32 23 35 14 2Z", color));

export const thing = sheet("things", 760, 1.25, {
  trolley: [-104, -62, 188, 104, inked(INK, 2, tube("M-66-10Q-84-14-86-34T-96-50", GOLD, 4), mirrored(tube("M60-18V18L54 33", GOLD, 4.5)), tube("M-58 14C-30 14-40-14-18-12Q-6-8-14 0M58 14C30 14 40-14 18-12Q6-8 14 0", GOLD, 1.6),
    box(-44, 0, 24, 16, "#d9484e", 3), plain(disc(-32, 8, 4, GOLD)), shape("M6 16Q4 0 18 0T30 16Z", "#e8b46a"), line("M12 6l3 3M19 4l3 3", "#a8703a", 1.4),
    box(-70, 15, 140, 7, OAK, 3), mirrored(box(65, -32, 6, 14, GOLD, 3)), box(-71, -22, 142, 9, OAK, 3),
    inked(INK, 1.4, shape(`${scallops(-49, -10, 7, 14, 13)}V-22H-49Z`, CREAM)), plain(times(7, (i) => disc(14 * i - 42, -10, 1.7, "#ea5a68"))), disc(-96, -50, 5, OAK))],
  wheel: body(38, 38, line(times(4, (i) => `M${17 * Math.cos(i * 0.785)} ${17 * Math.sin(i * 0.785)}L${-17 * Math.cos(i * 0.785)} ${-17 * Math.sin(i * 0.785)}`), "#8a5c2c", 2),
    line("M-16 0a16 16 0 1 1 0 .1", INK, 7), line("M-15.4 0a15.4 15.4 0 1 1 0 .1", "#d9484e", 3.2), line("M0-15.4a15.4 15.4 0 0 1 9 3", CREAM, 3.2), disc(0, 0, 4.5, GOLD)),
  ...each("cup", 4, (i) => body(30, 24, cup(GLAZES[i]))),
  ...each("cake", 5, tier),
  ...each("ball", 4, (i) => body(60, 60, painted("M-30 0a30 30 0 0 1 60 0a30 30 0 0 1-60 0Z", ["#e04a48", "#4f86cf", "#f6c744", "#58a868"][i], box(-32, -9, 64, 18, CREAM), box(-32, -2, 64, 4, INK), shade(14, 22, 34, 18)))),
  saucer: body(46, 8, dish(23, "#ea5a68")),
  plate: body(84, 8, dish(42, COBALT)),
  salver: body(90, 6, box(-45, -3, 90, 6, "#d5dce8", 3)),
  teapot: body(50, 42, tube("M-21-8C-42-16-40 14-20 12", "#4a72c2", 3.4), shape("M20 12Q34 10 34-4Q35-10 39-14H31Q27-10 26-4Q24 0 20-1Z", CREAM), disc(0, -22, 3.6, GOLD), shape("M-14-14Q0-26 14-14Z", "#4a72c2"),
    painted("M-14-15H14C30-8 28 14 16 19L18 21H-18L-16 19C-28 14-30-8-14-15Z", CREAM, shape(`${scallops(-24, -11, 6, 8, 6)}V-18H-24Z`, "#4a72c2"), shape(`${scallops(-28, 16, 7, 8, -7)}V24H-28Z`, "#4a72c2"), shade(28, 6, 12, 26))),
  jug: body(30, 34, tube("M-11-9C-27-12-25 9-12 8", CREAM, 2.4), painted("M-12-17H19Q10-12 11-7C19 4 16 17 10 17H-10C-16 17-18 4-11-7Z", CREAM, line("M-20-10H20M-20 13H20", "#4a72c2", 4.5), shade(18, 4, 8, 20))),
  cherry: body(16, 16, line("M0-7Q1-16 8-19", "#2f6b48", 2), disc(0, 0, 8, "#dd2f44"), plain(disc(-3, -3, 2, "#fff"))),
  bowl: body(116, 36, faded(0.45, plain(shape("M-58-18H58Q58 14 44 18H-44Q-58 14-58-18Z", "#d3f0f4"))), line("M-58-18Q-58 14-44 18H44Q58 14 58-18"), line("M-50-8Q-49 4-44 10", "#fff", 3), box(-46, 12, 92, 6, "#7fc6d6", 3), box(-61, -20, 122, 4, "#d3f0f4", 2)),
  egg: body(22, 22, painted("M0-12.5C7-12.5 11-3 11 2A11 9.5 0 0 1-11 2C-11-3-7-12.5 0-12.5Z", "#fbe2bc", shade(10, 8, 8, 12))),
  glass: body(26, 38, tube("M0 4V17M-11 18H11", "#e4f4f8", 1.2), painted("M-13-19H13Q14 4 0 5T-13-19Z", "#e4f4f8", box(-14, -14, 28, 22, "#ffd977"), line("M-9-16v9", "#fff", 2))),
  "face calm": around(24, 16, plain(faded(0.55, mirrored(oval(8, 2.6, 2.4, 1.6, "#f0605c"))), mirrored(oval(4.6, -1, 1.4, 1.9, INK))), line("M-2 2.6q2 2 4 0", INK, 1.2)),
  "face alarmed": around(24, 20, inked(INK, 1, mirrored(oval(4.6, -2, 4, 4.6, "#fff"))), plain(mirrored(disc(4.4, -2, 1.4, INK)), oval(0, 5.4, 2.3, 3, INK))),
  ...each("shard", 3, (i) => around(20, 20, inked(INK, 1.4, shape(["M-7-5 7-6 2 0 3 6Z", "M-8 3Q-4-8 7-5L3-1 4 4-2 1Z", "M-5-4 6 0-3 5Z"][i], "#fff")))),
  splash: around(16, 16, inked(INK, 1.1, shape("M-7 0Q4-7 6 0T-7 0Z", "#fff"))),
  puff: around(44, 36, inked("#9a8f98", 1.4, shape(puff(0, 0, 14, 10, 7), CREAM))),
  steam: around(24, 44, faded(0.8, line("M0 18C-12 6 12-2 0-18", "#fff", 4))),
  star: around(28, 28, star(12, "#ffd45e")),
  leaf: around(28, 16, inked(INK, 1.2, shape("M-11 0Q0-10 11 0Q0 9-11 0Z", "#f7b6c0"))),
  crash: around(96, 96, shape(`M${times(18, (i) => [Math.sin((i * Math.PI) / 9), Math.cos((i * Math.PI) / 9)].map((part) => part * (i % 2 ? 18 : 32 + (i % 3) * 6))).join("L")}Z`, "#fff3b0")),
  gust: around(68, 88, inked("#d9786c", 2, line("M-12 16V34M0 20V41M12 16V30"), shape(puff(0, -10, 24, 19, 8), "#fff"), line("M-8-6 0-15 8-6", "#d9786c", 3.4))),
  kettle: [-48, -78, 100, 82, inked(INK, 2, tube("M-22-44C-26-76 26-76 22-44", OAK, 4), shape("M24-14Q44-18 46-50L36-52Q34-34 24-34Z", "#e08a4c"), disc(0, -52, 5, GOLD),
    painted("M-36 0C-38-66 38-66 36 0Z", "#e08a4c", line("M-24-16Q-22-34-10-40", "#ffd9b0", 4), shade(36, -6, 16, 44)))],
  lantern: [64, -22, 36, 40, inked(INK, 1.6, line("M66 8H82"), box(74, -10, 15, 18, "#fff3b0", 3), shape("M72-10 81.5-19 91-10Z", GOLD), box(73, 7, 17, 4, GOLD, 1), plain(oval(81.5, 0, 2.6, 4.6, "#f7a04c")))],
  fish: around(56, 32, inked(INK, 1.4, shape("M-10 0-24-10Q-20 0-24 10Z", "#f7a04c"), painted("M-14 0Q6-20 22 0Q6 18-14 0Z", "#f7843c", disc(0, -7, 7, CREAM))), plain(disc(13, -2, 1.7, INK))),
  lily: [-30, -32, 60, 38, inked(INK, 1.5, [-64, 64, -32, 32, 0].map((degrees) => turned(degrees, shape("M0 2Q-12-12 0-28Q12-12 0 2Z", degrees ? "#f9a9b8" : "#fde0e4"))))],
  gong: body(84, 84, painted("M-42 0a42 42 0 0 1 84 0a42 42 0 0 1-84 0Z", "#e0a232", disc(0, 0, 33, "#f6c94e"), line("M-26-10A28 28 0 0 1-8-27", "#fff3c0", 4), shade(20, 32, 44, 22)), line("M-33 0a33 33 0 1 1 0 .1", "#a8701e", 1.6), disc(0, 0, 11, "#e0a232")),
  table: body(400, 66, [-170, 170].map((x) => tube(`M${x} 0q-8 18 0 31`, OAK, 8)), painted(`M-200-33H200L204 12${"q-12 14-24 0".repeat(17)}Z`, CREAM, times(17, (i) => faded(0.4, box(24 * i - 198, -34, 12, 60, "#ea5a68"))),
    times(2, (i) => faded(0.4, box(-210, -25 + 22 * i, 420, 11, "#ea5a68"))))),
  bunting: [-6, -6, 432, 76, inked(INK, 1.6, line("M0 0Q210 70 420 0"), times(10, (i) => at(21 + 42 * i, 35 - 0.00079 * (42 * i - 189) ** 2, 1, turned(3.6 * (4.5 - i), shape("M-15 0H15L0 30Z", GLAZES[i % 4])))))],
  sign: [-44, -112, 92, 122, inked(INK, 2, box(-4, -106, 8, 112, OAK, 2), shape("M-38-98H22L44-76 22-54H-38Z", CREAM), at(-8, -76, 0.9, cup(GLAZES[0])), line("M20-84l8 8-8 8", "#d9484e", 3))],
  // The medals differ in shape as well as in colour.
  "medal 0": around(64, 88, disc(0, 0, 16, CREAM), line("M-7 0-2 6 8-6", "#2f8a58", 4)),
  "medal 1": around(64, 88, ribbons("#58a868"), disc(0, 0, 20, "#cd8148"), disc(0, 0, 13, "#e6a870"), plain(disc(0, 0, 4, "#8a4c28"))),
  "medal 2": around(64, 88, ribbons("#4f86cf"), shape("M0-25 22-12V12L0 25-22 12V-12Z", "#b9c4d6"), disc(0, 0, 14, "#eef2f8"), inked("#66728c", 1.4, shape("M0-10 8 0 0 10-8 0Z", "#aab6cc"))),
  "medal 3": around(64, 88, ribbons("#e04a48"), shape(puff(0, 0, 24, 24, 13), GOLD), disc(0, 0, 17, "#ffe592"), inked("#a8701e", 1.4, star(12, "#e89a20"))),
  padlock: around(44, 52, tube("M-9 0V-10a9 9 0 0 1 18 0V0", "#c5cfdc", 3), box(-16, -3, 32, 25, GOLD, 5), plain(disc(0, 7, 3.4, INK)), line("M0 8v7", INK, 2.6)),
  watch: around(84, 104, line("M-7-43a7 7 0 1 1 0 .1", GOLD, 3), box(-6, -40, 12, 10, GOLD, 2), disc(0, 0, 33, GOLD), disc(0, 0, 26, CREAM), times(12, (i) => turned(30 * i, line("M0-23v3", INK, i % 3 ? 1 : 2.4)))),
});
