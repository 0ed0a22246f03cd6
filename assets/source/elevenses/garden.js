import { at, box, CREAM, disc, faded, foliage, GOLD, gradient, INK, inked, line, mirrored, oval, painted, PANORAMA, panorama, plain, puff, shape, sheet, strewn, tile, times, tube, turned } from "./pen.js";
import { between, oneOf, seed } from "./random.js";

seed("garden");
const wave = (x, y, ...swells) => swells.reduce((sum, [height, count, phase]) => sum + height * Math.sin((2 * Math.PI * count * x) / PANORAMA + phase), y);
const hill = (heightAt, bottom) => `M-2 ${bottom}${times(81, (i) => `L${20.05 * i - 2} ${heightAt(20 * i)}`).join("")}V${bottom}Z`;

const cloud = (x, y, scale) => at(x, y, scale, painted("M-120 20C-150 20-146-16-112-14C-112-50-66-58-48-36C-40-86 40-88 46-36C70-54 104-38 100-12C140-18 146 20 116 20Z", "#fffdf6",
  shape(puff(10, 34, 150, 26, 12), "#e3eef0")));
const balloon = inked("#9a7f86", 1.4, line("M-13 44-8 62M13 44 8 62"), box(-9, 62, 18, 12, "#d9b384", 3),
  painted("M-13 44C-70-10-34-52 0-52S70-10 13 44Z", "#fff6e2", oval(0, -4, 30, 56, "#f09a8c"), oval(0, -4, 12, 56, "#fff6e2")));
const house = inked("#94a39b", 1.3, [-62, -30, 26, 56].map((x) => box(x, -84, 8, 22, "#e0b5a0")), shape("M-84-52-70-72H70L84-52Z", "#a3b4c2"), box(-80, -52, 160, 56, "#f6e3c6"),
  shape("M-26 4V-56L0-76 26-56V4Z", "#fdf0d8"), plain(times(18, (i) => box(-72 + 17.2 * (i % 9), -44 + 22 * Math.floor(i / 9), 7, 13, "#9db7c4"))));
const church = inked("#94a39b", 1.2, shape("M8 2V-18L16-30H48L56-18V2Z", "#eadfca"), box(-10, -48, 20, 50, "#f3e8d2"), shape("M-12-48 0-98 12-48Z", "#a3b4c2"));
const sheep = (x, y) => [shape(puff(x, y, 7, 4, 7), "#fffdf4"), disc(x + oneOf(-8, 8), y - 1, 2.5, "#7c8478")];
const fields = (heightAt, colors, hedge) => painted(hill(heightAt, 790), colors[0], times(8, (i) => {
  const [x, y] = [200 * i, heightAt(200 * i)];
  return [shape(`M${x} ${y - 60}V${y}q-10 60-110 150h130q100-90 110-150v-60Z`, colors[1 + (i % 2)]),
    times(13, (j) => disc(x - 0.62 * j * j, y + 10 * j, between(3, 6), hedge))];
}));
const far = (x) => wave(x, 350, [30, 2, 1], [14, 5, 0]);
const nearer = (x) => wave(x, 410, [26, 3, 4], [12, 1, 0]);

panorama("garden-far", 780, gradient("sky", "#8fd0dc", "#cdeae0", "#fdf3cf", "#fdf3cf", "#fdf3cf") + box(-40, 0, 1680, 780, "url(#sky)"),
  at(1010, 150, 1, faded(0.22, times(12, (i) => turned(30 * i, shape("M-9-66-24-190H24L9-66Z", "#fffbe0")))), faded(0.5, disc(0, 0, 68, "#fff6c8")), disc(0, 0, 50, "#ffe792")),
  cloud(190, 150, 1), cloud(640, 215, 0.6), cloud(1130, 205, 0.75), cloud(1440, 110, 0.8), at(470, 130, 0.8, balloon),
  line([[770, 110], [800, 96], [822, 120], [1330, 230], [1356, 220]].map(([x, y]) => `M${x} ${y}q6-6 10 1q4-7 10-2`), "#6f93a0", 1.5),
  shape(hill((x) => wave(x, 312, [26, 3, 2.5], [12, 7, 1]), 790), "#b9dbd6"),
  fields(far, ["#c5e0b4", "#e6e8b0", "#b4d8b0"], "#9cc7a6"), at(800, far(800) + 6, 0.85, house), at(230, far(230) + 4, 0.7, church),
  [60, 90, 300, 690, 715, 890, 915, 1240, 1270, 1500].map((x) => shape(puff(x, far(x) - 9, 15, 14, 7), "#96c4a4")),
  fields(nearer, ["#bcdc9c", "#d5e59c", "#efe3a0"], "#8cbf90"), times(16, (i) => sheep(100 * i + between(0, 70), nearer(100 * i + 35) + between(22, 50))));

const SOFT = ["#6fae86", "#8cc48c", "#b0d896"];
const BLOSSOM = ["#e9a5ae", "#f7c6c6", "#fee4dc"];
const tree = (x, scale, greens) => at(x, 330, scale, shape("M-18 4Q-6-40-12-110H12Q6-40 20 4Z", "#b39a80"), line("M-2-10Q2-40-2-70", "#94806c"),
  [[-58, -128, 52, 38], [60, -134, 50, 40], [0, -186, 66, 52], [-2, -122, 52, 34]].map((clump) => foliage(...clump, greens)));
const poplar = (x, height) => foliage(x, 320 - height, 22, height, SOFT);
const glasshouse = [painted("M-130 0V-56Q-126-92-56-94Q-56-160 0-164Q56-160 56-94Q126-92 130-56V0Z", "#d6efe6",
  [-90, -10, 80].map((x) => shape(puff(x, -34, 30, x === -10 ? 70 : 30, 9), "#a9d6b4")),
  line([times(13, (i) => `M${20 * i - 120} 0V-70Q${20 * i - 120}-130 ${4 * i - 24}-170`), "M-130-56H130M-130-92H130M-60-126H60"], "#fffdf4", 3)),
box(-134, -16, 268, 22, "#e9bfa4"), line("M0-164V-184"), disc(0, -174, 5, "#fffdf4")];
const temple = [times(4, (i) => box(-47 + 28 * i, -100, 11, 92, "#fdf5e2")), shape("M-50-112C-48-170 48-170 50-112Z", "#a9d3c6"), box(-57, -114, 114, 15, "#fdf5e2"),
  disc(0, -161, 6, "#f5dc94"), box(-62, -10, 124, 16, "#efe3cb")];

panorama("garden-near", 520, "",
  inked("#679a80", 1.5, poplar(420, 88), poplar(466, 70), poplar(1180, 80), tree(170, 1.15, SOFT), tree(930, 0.85, BLOSSOM), tree(1520, 0.7, BLOSSOM), at(670, 322, 0.9, glasshouse), at(1310, 318, 0.95, temple),
    times(20, (i) => foliage(80 * i, 332 + between(-4, 4), 50, between(18, 28), SOFT))),
  painted("M-2 344H1602V530H-2Z", "#b3d98c", times(11, (i) => shape(`M${160 * i} 344h80l-130 190h-80Z`, "#c2e198"))),
  times(130, () => disc(between(0, 1600), between(330, 352), between(2, 3.6), oneOf("#fffdf4", "#f4a5ae", "#fbe08a", "#c5b2e6"))),
  `<linearGradient id="lawn" x2="0" y2="1"><stop stop-color="#9ccb86" stop-opacity="0"/><stop offset="0.8" stop-color="#9ccb86"/></linearGradient>`, box(-1, 400, 1602, 130, "url(#lawn)"));

/** Ornaments have a softer line than the trolley, so that it stands out from them. */
const MOSS = "#4a7460";
const YEW = ["#4b9468", "#62ac6c", "#8cc878"];
const pot = [painted("M-20-30H20L15 6H-15Z", "#d9794f", box(7, -30, 20, 40, "#bd5f40")), box(-24, -37, 48, 10, "#e58e60", 2)];
const bloom = (x, y, radius, color) => [shape(puff(x, y, radius, radius, 6), color), plain(disc(x, y, radius * 0.38, GOLD))];
const spire = (x, height, color) => [tube(`M${x / 2} 4Q${x} -20 ${x} ${-height}`, YEW[1], 1.6, MOSS),
  inked(MOSS, 1.2, times(7, (i) => bloom(x + (i % 2 ? 4 : -4) * (1 - i / 8), -height * (0.42 + 0.095 * i), 8 - 0.7 * i, color)))];
const prop = (width, height, ...parts) => [-width / 2, -height, width, height + 10, inked(MOSS, 1.7, parts)];

sheet("garden", 620, 1, {
  0: prop(170, 176, tube("M0-30V-70", "#a07850", 6, MOSS), pot, tube("M-42-126C-88-140-86-80-40-84", YEW[1], 11, MOSS), tube("M36-88C66-90 56-122 74-130", YEW[1], 13, MOSS),
    foliage(0, -158, 9, 8, YEW), foliage(0, -104, 47, 41, YEW), line("M-28-132Q0-122 28-132")),
  1: prop(100, 146, spire(-26, 96, "#b79be0"), spire(26, 108, "#fffaf0"), spire(0, 134, "#f2869c"), foliage(0, -12, 36, 15, YEW)),
  2: prop(124, 84, foliage(0, -32, 52, 38, YEW), inked(MOSS, 1.2, strewn(8, 0, -36, 42, 28, (x, y) => [shape(puff(x, y, 7, 7, 5), "#ea5a68"), line(`M${x - 2} ${y + 2}a3 3 0 1 1 5-1`)]))),
  3: prop(90, 116, shape("M-18 6V-6Q-4-12-7-40Q-12-52-6-62H6Q12-52 7-40Q4-12 18-6V6Z", "#e3dccb"), shape("M-36-76H36Q30-58 0-58T-36-76Z", "#efe8d6"), oval(0, -76, 36, 4, "#9bd6e2"),
    at(18, -90, 1, line("M-2 6V13M3 6V13", INK, 1.4), painted("M20-10 8-4C4-20-14-16-12-4C-12 12 10 12 12 1Z", "#a3764f", disc(-10, 2, 9, "#ee6a45")), shape("M-12-9-18-7-12-5Z", GOLD), plain(disc(-6, -8, 1.5, INK)))),
  4: prop(76, 190, tube("M0-30V-150", "#a07850", 5, MOSS), pot, foliage(0, -76, 30, 25, YEW), foliage(0, -126, 22, 19, YEW), foliage(0, -166, 14, 13, YEW)),
  5: prop(64, 86, mirrored(oval(9, 1, 10, 5, "#6b4a38")), shape("M-15-2Q-20-34 0-36Q20-34 15-2Z", "#4f86cf"), disc(0, -42, 12, "#f8cba6"), shape("M-12-41Q0-34 12-41Q14-22 0-14Q-14-22-12-41Z", CREAM),
    shape("M-14-47Q-8-72 8-82Q6-64 14-47Q0-52-14-47Z", "#e04a48"), disc(0, -40, 3.4, "#f29a88"), plain(mirrored(disc(5.5, -44.5, 1.3, INK))), shape("M16-30H29Q28-20 22-20T16-30Z", CREAM)),
  6: prop(84, 108, line("M-6-18V3H-15M6-18V3H-3", "#e98a2e", 3.4), painted("M36-52Q36-16 0-16C-34-16-24-50-17-62C-12-74-26-76-24-88C-20-102 0-98-2-80C-2-66-8-54 6-50Q22-46 36-52Z", CREAM, oval(10, -12, 34, 14, "#dfe3ea")),
    shape("M-23-91-39-85-22-81Z", "#f59a34"), line("M-4-38Q10-24 24-40"), plain(disc(-15, -89, 1.8, INK)), line("M-21-95-11-92")),
  tuft: prop(40, 26, inked("#2f6b48", 1.4, shape("M-10 4Q-10-8-16-14Q-6-12-4-4Q-4-16 1-22Q4-12 4-4Q8-12 16-13Q10-6 10 4", "#7cc15c"))),
  sprig: prop(44, 38, line("M-8 4Q-6-10-11-18M6 4Q4-14 10-27", "#2f6b48"), inked(INK, 1.1, bloom(-11, -19, 5.5, CREAM), bloom(10, -28, 6, CREAM))),
});

tile("garden-ground", 360, "#9a6744", line(times(6, (i) => `M0 ${30 + 60 * i}q45-16 90 0t90 0t90 0t90 0`), "#91603f", 20),
  times(60, () => disc(between(4, 356), between(4, 356), between(1, 2.2), oneOf("#7a4c34", "#b7855a"))),
  inked("#63402f", 1.8, times(9, (i) => at(34 + 120 * (i % 3) + between(0, 50), 24 + 120 * Math.floor(i / 3) + between(0, 24), 1, turned(between(-30, 30), oval(0, 0, between(7, 14), between(5, 8), oneOf("#b98f68", "#ab7b55"))))),
    at(110, 96, 1, turned(-25, shape("M-26-2H6C12-12 30-8 30 0S12 12 6 2H-26Z", "#c9bba8"))), tube("M230 214q8-14 16 0t16 0t14-4", "#dd9a8c", 4, "#63402f"),
    at(120, 326, 1, turned(20, shape("M-13-9H13L8-2 11 4 2 10Q-12 10-13-9Z", "#e3d5bf"), line("M-9-3H6", "#6f82b0", 2.4)))));
