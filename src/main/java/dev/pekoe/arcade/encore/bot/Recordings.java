package dev.pekoe.arcade.encore.bot;

/** Written by {@code scripts/encore record}. {@link Solution} explains the letters. */
final class Recordings {
  static final String ALL =
      """

      stage-door plain: 10 R19 RJ16 R14 RJ16 R18 RJ16 R68 6 J16 18 J16 18 L17 LJ16 L29 LJ16 L63
      mind-the-tacks plain: 10 R15 RJ16 R22 RJ16 R25 RJ16 R57 RJ16 R7 RJ6 LJ8 L7 LJ6 RJ8 R7 RJ6 LJ8 L32 LJ16 L31 LJ16 L59
      understudy plain: 10 R37 21 | 20 R185
      quick-change plain: 10 R27 RJ16 R11 RX8 R21 RJ16 R11 RX8 R15 9 J13 UJ3 U2 UX8 33 L21 LJ16 L52
      bounce-back plain: 10 R371
      walk-through plain: 10 R19 14 J16 18 J16 18 R128 6 | 20 R251
      dress-rehearsal plain: 10 R8 RJ8 R16 L11 21 | 20 R8 RJ8 R195 14 J7 RJ9 R9 RJ6 LJ8 L7 LJ6 RJ8 R7 RJ14 R46 | 20 R8 RJ8 R339 RJ16 R11 RX8 R69
      dry-rot plain: 10 R59 RJ16 R21 RJ16 R19 RJ16 R23 J16 10 L21 LJ16 L19 LJ16 L17 LJ16 L20 LJ16 L47
      stagehand plain: 190 R27 21 | 10 R50 RJ16 R60 148 R8 RJ8 R44
      leg-up plain: 10 R16 RJ16 R46 152 J16 30 | 30 R16 RJ16 R46 14 J10 116 J16 21 R40
      one-night-only plain: 10 R51 RJ16 R35 RJ16 R35 RJ8 R24 21 | 10 R51 RJ16 R35 RJ16 R35 RJ8 R118
      on-the-tiles plain: 10 R88 RJ16 R55 RJ16 R55 RJ16 R13 RX8 R65 RJ16 R64 RJ16 R54
      the-critics plain: 10 R75 RX8 R44 RJ10 R58
      scene-stealer plain: 10 R24 16 | 40 R56 RJ16 R30 RJ16 R29 RJ16 R20 RJ16 R10 RJ39
      key-grip plain: 10 R119 31 L80 16 | 40 R107 RJ16 R124
      hand-off plain: 10 R63 23 L56 6 R66 16 J15 UJ1 U4 UX8 10 | R27 303 R17 RJ16 R11 20 R3 RJ16 R117
      tall-story plain: 10 R91 199 J16 30 | 20 R91 14 J10 173 J16 57 | 30 R91 14 J16 165 J16 13 U5 UX8 27 R40
      """;

  private Recordings() {}
}
