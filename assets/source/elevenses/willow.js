import { at, box, COBALT, disc, faded, gradient, inked, line, mirrored, oval, painted, panorama, plain, puff, shape, sheet, strewn, tile, times, tube, turned } from "./pen.js";
import { between, seed } from "./random.js";

seed("willow");
const GLAZE = "#f8faf9";

/** The blues of one distance: the line, a strong wash and a thin one. */
const FAR = ["#9db4dc", "#c0d1ec", "#e0e9f5"];
const NEAR = ["#6688c8", "#8fabdc", "#cfddf2"];
const FRONT = ["#4369b8", "#6f92d4", "#c3d5f2"];

const roof = (y, half, [pen, strong]) => [painted(`M${-half - 12} ${y - 14}Q${-half} ${y + 4} ${-half + 14} ${y}H${half - 14}Q${half} ${y + 4} ${half + 12} ${y - 14}Q${half * 0.6} ${y - 6} ${half * 0.45} ${y - 28}H${-half * 0.45}Q${-half * 0.6} ${y - 6} ${-half - 12} ${y - 14}Z`, strong,
  line(times(13, (i) => `M${((i - 6) * half) / 12} ${y - 28}L${((i - 6) * half) / 6} ${y}`), GLAZE, 1.3)), plain(mirrored(disc(half + 11, y - 6, 2.6, pen)))];
const pagoda = (storeys, blues) => [times(storeys, (i) => {
  const [y, half] = [-58 * i, 46 - 8 * i];
  return [box(-half, y - 36, 2 * half, 40, GLAZE), shape(`M-8 ${y}v-16q8-14 16 0v16Z`, blues[1]), mirrored(box(half - 17, y - 24, 10, 14, blues[2])), roof(y - 32, half + 18, blues)];
}), line(`M0 ${-58 * storeys}v-26`), disc(0, -58 * storeys - 8, 5, blues[2]), disc(0, -58 * storeys - 18, 3, blues[2])];
const frond = (x, y, length, [pen, strong]) => {
  const lean = x * 0.16;
  const along = (share) => [x + lean * Math.sqrt(share), y + length * share];
  return [line(`M${x * 0.7} ${y + 4}Q${x + lean} ${y - 22} ${along(1)}`, pen, 1),
    line(times(Math.round(length / 8), (i) => `M${along((8 * i + 4) / length)}m-4 6l4-6 4 6`), between(0, 3) < 1 ? pen : strong, 2.4)];
};
const willow = (blues) => [painted("M-22 6C0-30-34-60-14-104Q-24-140-62-160Q-18-152-2-122Q4-160 2-186Q18-160 14-126Q34-152 66-156Q24-134 12-96C2-60 30-34 22 6Z", blues[1],
  line("M-6 0C10-34-18-60-4-100M8-6C16-30 0-50-2-64", GLAZE, 1.6)),
times(17, (i) => frond(11.5 * (i - 8), -196 + 0.75 * (i - 8) ** 2 + between(-6, 6), Math.abs(i - 8) < 2 ? 44 : between(70, 112), blues))];
const orange = (blues) => [tube("M0 4C-14-30 14-50 0-96M2-50Q-20-60-32-84M4-62Q26-70 34-92", blues[1], 6, blues[0]),
  [[-36, -94], [38, -102], [0, -132]].map(([x, y]) => strewn(11, x, y, 26, 19, (a, b, i) => [disc(a, b, 8, i % 3 ? GLAZE : blues[1]), plain(disc(a, b, 2, blues[0]))]))];
const rock = (x, y, wide, high, blues) => painted(`M${x - wide} ${y}q${wide * 0.1} ${-high * 0.6} ${wide * 0.42} ${-high * 0.55}q${wide * 0.12} ${-high * 0.6} ${wide * 0.55} ${-high * 0.44}q${wide * 0.35} 0 ${wide * 0.42} ${high * 0.4}q${wide * 0.45} 0 ${wide * 0.61} ${high * 0.59}Z`, blues[2],
  shape(`M${x} ${y - high}q${wide * 0.3} ${high * 0.5} ${wide * 0.1} ${high}H${x + wide}V${y - high}Z`, blues[1]),
  line(times(5, (i) => `M${x - wide * (0.62 - 0.14 * i)} ${y - high * (0.4 + 0.09 * i)}q-5 ${high * 0.12} -4 ${high * 0.3}`), blues[0], 1.1));
const island = (x, y, wide, blues) => painted(puff(x, y, wide, 15, 18), blues[1], shape(puff(x - 6, y - 9, wide, 12, 16), blues[2]));
const cloud = (x, y, scale) => at(x, y, scale, shape("M-110 14Q-70 14-62 2C-74-26-36-38-24-20C-20-52 30-50 30-20C50-34 74-12 60 4Q80 16 120 10Q70 30 20 20Q-40 30-110 14Z", "#fff"),
  line("M-24-20C-18-4-42 2-42-10M30-20C28 2-4 0 0-16Q6-26 12-16M60 4Q44 12 42-2"));
const dove = [shape("M-8 2Q-40 4-62 26L-40 18-52 36Q-20 22 0 12Z", NEAR[1]), painted("M4 0Q-6-40-48-52Q-38-38-34-30L-42-30Q-30-18-24-14L-30-12Q-16 2-8 4Z", GLAZE, line("M0 0-34-38M-4 2-28-20", NEAR[0], 1.2)),
  shape("M-16 6Q6-6 16-10C26-18 34-10 32-6L42-3 31 0Q20 22-16 6Z", GLAZE), plain(disc(25, -7, 1.6, NEAR[0]))];
const ripples = (count, top, bottom, color) => line(times(count, () => `M${between(0, 1600)} ${between(top, bottom)}q7 6 14 0q7 6 14 0q7 6 14 0`), color, 1.4);
const boat = [line("M0 0V-66"), painted("M3-64Q40-50 36-12H3Z", GLAZE, line("M3-50H40M3-38H40M3-25H40", FAR[0], 1.2)), shape("M-44-14Q0 0 48-16Q36 8 0 8T-44-14Z", FAR[1])];

// The rim of the plate runs along the top.
const rim = [box(-1, -6, 1602, 62, "#c9d8f0"), line(times(50, (i) => `M${32 * i} 24l32 28M${32 * i} 52l32-28`), "#7d9bd2", 1.6), times(50, (i) => disc(32 * i, 38, 3, "#7d9bd2")),
  line("M0 22H1600M0 55H1600", "#6688c8", 3), inked("#7d9bd2", 1.5, times(50, (i) => [shape(`M${32 * i} 57q2 14 16 19q14-5 16-19Z`, "#dfe8f6"), plain(disc(32 * i + 16, 65, 2.5, "#7d9bd2"))]))];

panorama("willow-far", 780, gradient("glaze", "#e9f0f8", "#fdfdfa", "#eef3f9", "#dfe8f6") + box(-40, 0, 1680, 780, "url(#glaze)"), rim,
  inked(FAR[0], 1.6, [[120, 150, 190], [300, 110, 120], [760, 120, 130], [930, 170, 230], [1110, 100, 110], [1440, 130, 150]].map(([x, wide, high]) => rock(x, 420, wide, high, FAR)),
    cloud(220, 250, 0.9), cloud(1020, 270, 1), cloud(1330, 160, 0.8), cloud(60, 135, 0.55), at(520, 416, 0.55, pagoda(4, FAR)), island(520, 424, 90, FAR), at(1270, 452, 0.8, boat)),
  inked(NEAR[0], 1.7, at(650, 170, 0.9, mirrored(at(-48, 0, 1, dove)))), ripples(70, 432, 760, FAR[0]));

const walker = (x, y) => at(x, y, 1, shape("M-7 0-4-20H4L8 0Z", NEAR[0]), disc(0, -24, 4, GLAZE), shape("M-9-26 0-33 9-26Z", NEAR[1]), line("M3-16 16-26"), disc(17, -20, 3, GLAZE));
const bridge = [walker(-44, -62), walker(0, -66), walker(44, -62), painted("M-130 0V-30Q0-100 130-30V0H98A22 30 0 0 0 54 0H32A32 44 0 0 0-32 0H-54A22 30 0 0 0-98 0Z", NEAR[2],
  line("M-130-20Q0-90 130-20", NEAR[0], 1.4), line(times(26, (i) => `M${10 * i - 125} ${-66 + 0.0022 * (10 * i - 125) ** 2}v10`), NEAR[0], 1.4))];

panorama("willow-near", 520, "", shape(`M0 530V372${"q20 12 40 0".repeat(40)}h1V530Z`, "#d5e1f4"), line(`M0 372${"q20 12 40 0".repeat(40)}`, NEAR[1], 1.6), ripples(50, 396, 490, NEAR[1]),
  inked(NEAR[0], 1.7, at(230, 352, 1.35, willow(NEAR)), island(240, 366, 150, NEAR), at(520, 376, 1.05, bridge), at(740, 356, 0.9, orange(NEAR)), island(740, 368, 100, NEAR),
    at(1130, 350, 1.25, orange(NEAR)), at(1260, 352, 1.15, pagoda(3, NEAR)), rock(1400, 362, 50, 76, NEAR), island(1260, 368, 210, NEAR)));

const prop = (width, height, ...parts) => [-width / 2, -height, width, height + 10, inked(FRONT[0], 2, parts)];
const peony = (x, y, radius) => [shape(puff(x, y, radius, radius, 8), GLAZE), shape(puff(x, y, radius * 0.55, radius * 0.55, 6), FRONT[2]), plain(disc(x, y, radius * 0.2, COBALT))];
const leaf = (x, y, degrees) => at(x, y, 1, turned(degrees, shape("M0 0Q14-9 32 0Q14 7 0 0Z", FRONT[1])));

sheet("willow", 720, 1, {
  0: prop(240, 224, willow(FRONT)),
  1: prop(150, 166, orange(FRONT)),
  2: prop(150, 66, box(-68, -46, 136, 40, GLAZE), line(times(4, (i) => `M${34 * i - 68}-46l34 40m0-40l-34 40m17-32l10 12-10 12-10-12Z`), FRONT[1], 1.6), times(3, (i) => [box(66 * i - 70, -52, 8, 58, FRONT[2]), disc(66 * i - 66, -56, 5, GLAZE)])),
  3: prop(100, 132, shape("M-20 6-9-12V-52H9V-12L20 6Z", FRONT[2]), box(-22, -60, 44, 9, GLAZE), box(-15, -88, 30, 28, GLAZE), disc(0, -73, 7, "#f6cf6c"), roof(-86, 32, FRONT), disc(0, -120, 6, GLAZE)),
  4: prop(110, 176, [[-16, 130], [2, 160], [18, 108]].map(([x, high]) => [times(Math.round(high / 27), (i) => box(x - 3.5, -22 - 27 * i, 7, 27, FRONT[2], 2)), inked(FRONT[0], 1.2, leaf(x, 14 - high, -40), leaf(x, 24 - high, 200), leaf(x, 44 - high, 15))])),
  5: prop(120, 80, rock(10, 6, 44, 58, FRONT), inked(FRONT[0], 1.5, leaf(-24, -20, 200), leaf(-24, -30, -110), peony(-26, -24, 15), peony(-2, -8, 10))),
  6: prop(100, 140, line("M2-50V4H-8M8-52 20-34 4-30"), painted("M38-52Q6-40-10-58C-22-78-2-92-10-110C-26-112-22-132-8-128C12-118-8-88-2-78Q30-84 38-52Z", GLAZE, oval(34, -56, 18, 20, FRONT[1])),
    shape("M-20-123-44-114-18-115Z", FRONT[1]), line("M2-68Q10-54 24-58"), plain(disc(-12, -121, 1.7, COBALT), oval(-11, -128, 6, 3, "#dd4f48"))),
  tuft: prop(40, 28, line("M0 4Q-2-12-14-18M0 4V-22M0 4Q4-10 14-16M0 4Q-6-4-15-5M0 4Q8-3 15-4", FRONT[1], 2.2)),
  sprig: prop(40, 40, line("M0 4Q4-8 0-20"), inked(FRONT[0], 1.4, peony(0, -24, 9))),
});

tile("willow-ground", 96, COBALT, times(6, (row) => times(3, (i) => {
  const [x, y] = [48 * i - 24 * (row % 2), 24 * row];
  return [inked("#4f75c4", 1.8, [27, 19, 11].map((radius) => disc(x, y, radius, COBALT))), faded(0.7, disc(x, y - 3, 3, "#9db7e8"))];
})));
