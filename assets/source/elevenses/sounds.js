import { between } from "./random.js";
import { after, band, decay, glide, mix, noise, plucked, record, shaped, struck, swell, tone, TURN, vibrato, voice } from "./synth.js";

const tap = (middle, seconds, gain = 1) => shaped(band(noise, middle, 0.9), decay(seconds, gain));
const flutter = (hertz, depth) => (t) => 1 - depth * (0.5 + 0.5 * Math.sin(TURN * hertz * t));

// A handle splits each of a cup's modes into two that beat.
const china = (hertz, ring) => mix(tap(5200, 0.002, 1.6),
  struck(hertz, [[1, 1, ring], [1.013, 0.6, ring], [1.71, 0.3, ring / 3], [2.63, 0.7, ring / 2], [2.68, 0.4, ring / 2], [4.4, 0.4, ring / 4]]));

/** Pieces that land over so many seconds, ever fewer and fainter. */
const shards = (count, seconds) => mix(...Array.from({ length: count }, (_, i) =>
  after(seconds * (i / count) ** 1.9 + between(0, 0.012),
    shaped(china(between(1500, 5600), between(0.008, 0.035)), between(0.3, 1) * (1 - (0.85 * i) / count)))));

record("clink", -10, 0.26, () => china(2150, 0.06));
record("chink", -11, 0.14, () => china(1480, 0.025));
record("smash", -4, 0.85, () => mix(tap(3400, 0.035, 9), tap(700, 0.02, 7), china(940, 0.03), shards(34, 0.72)));
record("splat", -8, 0.3, () => mix(shaped(band(noise, glide(1900, 300, 0.2), 2.5), (t) => decay(0.08, 3)(t) * flutter(38, 0.7)(t)),
  shaped(tone(glide(210, 60, 0.12), [1, 0.3]), decay(0.05))));
record("roll", -17, 0.26, () => shaped(mix(band(noise, 170, 1.6), shaped(band(noise, 620, 2), 0.35)),
  (t) => Math.sin((Math.PI * t) / 0.26) * flutter(31, 0.45)(t)));
record("squeak", -23, 0.13, () => shaped(tone((t) => 1250 + 420 * Math.sin(t * 19), [1, 0.5, 0.3]), (t) => swell(0.03, 0.08, 0.03)(t) * flutter(70, 0.4)(t)));
record("thud", -7, 0.22, () => mix(shaped(tone(glide(150, 55, 0.1), [1, 0.45, 0.2]), decay(0.05)), tap(900, 0.012, 1.4),
  struck(410, [[1, 0.14, 0.06], [2.7, 0.08, 0.05]])));
record("knock", -11, 0.1, () => mix(tap(1800, 0.004), struck(620, [[1, 1, 0.018], [1.58, 0.5, 0.012], [2.9, 0.3, 0.007]])));
record("step", -22, 0.06, () => mix(tap(1300, 0.006), struck(230, [[1, 0.7, 0.012]])));
record("gong", -6, 2.4, () => mix(tap(300, 0.02, 3), struck(110, [[1, 1, 1], [1.51, 0.8, 0.9], [2.02, 0.9, 0.8], [2.05, 0.5, 0.8]]),
  shaped(struck(110, Array.from({ length: 24 }, (_, i) => [2.6 + i * 0.9 + between(0, 0.7), 1.8 / (i + 3), between(0.4, 0.8)])), swell(0.12, 9, 1))));
record("boing", -10, 0.5, () => shaped(tone((t) => glide(130, 330, 0.3)(t) * (1 + 0.2 * Math.exp(-4 * t) * Math.sin(TURN * 17 * t)), [1, 0.7, 0.4, 0.3]), decay(0.16)));
record("creak", -18, 0.34, () => shaped(voice(glide(38, 70, 0.3), 520, 1150), swell(0.08, 0.22, 0.06)));
record("whoosh", -18, 0.45, () => shaped(band(noise, glide(450, 1700, 0.4), 1.6), swell(0.18, 0.2, 0.1)));
record("rewind", -18, 0.2, () => shaped(mix(china(1900, 9), shaped(band(noise, glide(900, 2600, 0.2), 3), 5)), (t) => (t / 0.2) ** 2.5));
record("bell", -9, 1.3, () => mix(tap(6000, 0.002), struck(1760, [[1, 1, 0.45], [1.003, 0.6, 0.5], [2.71, 0.5, 0.2], [5.1, 0.2, 0.07]])));
record("oh", -12, 0.36, () => shaped(voice((t) => 150 + 85 * Math.sin(Math.min(Math.PI * 1.1, t * 11)), glide(600, 380, 0.3), glide(1000, 750, 0.3)), swell(0.02, 0.2, 0.07)));
record("whoa", -14, 0.7, () => shaped(voice((t) => glide(150, 290, 0.5)(t) * (1 + 0.05 * Math.sin(TURN * 8 * t)), glide(320, 720, 0.35), glide(700, 1150, 0.35)), swell(0.1, 0.5, 0.1)));
record("aah", -15, 0.6, () => shaped(voice(glide(190, 115, 0.5), 720, 1120), swell(0.06, 0.2, 0.16)));

// The band. Each plays A, and dies away by itself, since the sequencer's notes have no length.
record("bass", -7, 0.55, () => mix(plucked(110, 0.27, 0.22, 1.25), tap(240, 0.012, 0.5)));
record("piano", -9, 0.7, () => mix(plucked(219.8, 0.12, 0.34, 0.9), plucked(220.4, 0.13, 0.28, 1), tap(900, 0.006, 0.5)));
record("clarinet", -11, 0.42, () => shaped(mix(tone(vibrato(440, 0.003), [1, 0.05, 0.55, 0.08, 0.28, 0.05, 0.1]), shaped(band(noise, 1800, 2), 0.07)), swell(0.02, 0.17, 0.08)));
record("bassoon", -9, 0.26, () => shaped(tone(vibrato(220, 0.002), [0.5, 1, 0.55, 0.2, 0.3, 0.12, 0.05]), swell(0.018, 0.1, 0.045)));
record("flute", -12, 0.8, () => shaped(mix(tone(vibrato(440, 0.007), [1, 0.3, 0.12, 0.03]), shaped(band(noise, 1320, 4), 0.22)), swell(0.06, 0.42, 0.16)));
record("harp", -9, 0.9, () => mix(plucked(220, 0.17, 0.42, 1.15), tap(2400, 0.003, 0.3)));
record("celesta", -11, 0.9, () => struck(440, [[1, 1, 0.36], [2, 0.22, 0.22], [4, 0.3, 0.08], [9.8, 0.08, 0.015]]));
record("brush", -17, 0.12, () => shaped(band(noise, 5200, 0.7), swell(0.008, 0.01, 0.03)));
