package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.audio.Song;

/** A song for each sector, another for its boss, and one for the dawn. */
final class Songs {
  private static final String PAD = "assets/music/pad.wav";
  private static final String PLUCK = "assets/music/pluck.wav";
  private static final String BASS = "assets/music/bass.wav";
  private static final String LEAD = "assets/music/lead.wav";
  private static final String KICK = "assets/music/kick.wav";
  private static final String SNARE = "assets/music/snare.wav";
  private static final String HAT = "assets/music/hat.wav";

  /** Three of the game's sounds double as instruments. */
  private static final String BELL = "assets/shardstorm/chain.wav";

  private static final String TINKLE = "assets/shardstorm/shard.wav";
  private static final String IRON = "assets/shardstorm/clang.wav";

  /** Warm and steady. */
  static final Song BELT =
      straightDrums(new Song(116, 0, 0, -2, -1, 0, 0, -4, -3))
          .notes(PAD, 0.5, 0, "0... .... .... ....")
          .notes(PAD, 0.32, 0, "4... .... .... .... 9... .... .... ....")
          .notes(PLUCK, 0.3, 0, "0..4 ..7. .9.. 7.4.")
          .notes(BASS, 0.7, 0.15, "0..0 ..0. 0..0 ..7.")
          .notes(PLUCK, 0.16, 0.55, ".7.. b..9 ..e. .b.9")
          .beats(
              LEAD,
              0.34,
              0.6,
              "7... ..9. b... 9... 7... .... 4... 6... 7... ..9. c... b... a... .... 8... 6... 7..."
                  + " ..9. b... e... d... b... 9... b... a... ..9. 7... a... 8... .... 6... 4...");

  static final Song ANVIL =
      straightDrums(new Song(138, 0, 0, -2, -3))
          .notes(PAD, 0.5, 0, "0... .... .... ....")
          .notes(BASS, 0.7, 0, "0.00 .07. 0.00 .06.")
          .notes(PLUCK, 0.24, 0.5, "7407 4074 9407 4084")
          .notes(LEAD, 0.32, 0.8, "7..7 ..8. 9... 7... b..b ..9. 8... 6...");

  /** Slow and bright: bells in threes, over a beat in half time. */
  static final Song FROST =
      new Song(92, -2, -2, 2, 2, -4, -4, 0, -1)
          .notes(PAD, 0.42, 0, "7... .... .... ....")
          .notes(PAD, 0.3, 0, "b... .... .... .... 9... .... .... ....")
          .notes(BELL, 0.3, 0, "0..4 ..7. .9.. 7.4.")
          .notes(TINKLE, 0.5, 0.4, ".... ..0. .... .4.2")
          .notes(BASS, 0.7, 0.15, "7... .... ..7. ....")
          .beats(KICK, 0.8, 0.25, "0... .... ..0. ....")
          .beats(SNARE, 0.4, 0.45, ".... .... 2... ....")
          .beats(HAT, 0.16, 0.55, "7.7. 7.77 7.7. 7.97")
          .beats(
              BELL,
              0.42,
              0.6,
              "9... ..7. 5... .... .... 7... 9... c... b... ..9. 6... .... .... 4... 6... 9... a..."
                  + " ..7. 5... .... .... 3... 5... 7... 9... ..7. 4... .... 8... ..6. 3... ....");

  static final Song HIVE =
      new Song(126, 0, -2, 0, 1)
          .notes(PAD, 0.45, 0, "7... .... .... ....")
          .notes(BELL, 0.26, 0, "0470 4704 7047 0489")
          .notes(BASS, 0.7, 0, "0..0 ..0. .0.. 0.7.")
          .beats(KICK, 0.85, 0, "0..0 ..0. .... 0...")
          .beats(SNARE, 0.45, 0.5, ".... .... 2... ..2.")
          .beats(HAT, 0.18, 0.7, "7777 7777 7777 7979");

  /** Fast and hard: a rolling bass, a broken beat, and struck iron. */
  static final Song MAELSTROM =
      brokenDrums(new Song(148, 0, 0, 1, 0, -2, -2, 1, -1))
          .notes(PAD, 0.45, 0, "0... .... .... ....")
          .notes(BASS, 0.62, 0, "0.00 7.00 0.00 6.70")
          .notes(PLUCK, 0.2, 0.5, "..7. ..7. ..7. .9.7")
          .notes(
              LEAD,
              0.34,
              0.7,
              "7... .... ..8. 7.4. .... 2... 4... .... b... .... ..9. 8.7. .... 8... 7... ....");

  static final Song EYE =
      brokenDrums(new Song(164, 0, 1, 0, -3))
          .notes(PAD, 0.5, 0, "0... .... 4... ....")
          .notes(BASS, 0.66, 0, "0070 0700 7007 0060")
          .notes(BELL, 0.2, 0.5, "7... 4... 9... 4...")
          .notes(LEAD, 0.34, 0.7, "7..7 ..b. e... b... c..b ..9. 8... b...");

  /** The belt's tune, at last over major chords. */
  static final Song DAWN =
      new Song(84, 2, -1, -2, 2)
          .notes(PAD, 0.55, 0, "0... .... .... ....")
          .notes(PAD, 0.4, 0, "4... .... 9... ....")
          .notes(PLUCK, 0.26, 0, "0.4. 7.9. b.9. 7.4.")
          .beats(
              BELL,
              0.5,
              0,
              "2... ..4. 6... 4... 3... .... 1... 3... 2... ..5. 7... 5... 9... .... .... ....");

  private Songs() {}

  private static Song straightDrums(Song song) {
    return song.beats(KICK, 0.85, 0.25, "0... 0... 0... 0...")
        .beats(HAT, 0.3, 0.35, "..0. ..0. ..0. ..00")
        .beats(SNARE, 0.5, 0.45, ".... 0... .... 0... .... 0... .... 0..0")
        .beats(HAT, 0.14, 0.85, "22.2 22.2 22.2 22..");
  }

  private static Song brokenDrums(Song song) {
    return song.beats(KICK, 0.85, 0.2, "0... .... ..0. .... 0.0. .... ..0. ....")
        .beats(SNARE, 0.5, 0.3, ".... 0..0 .... 0...")
        .beats(IRON, 0.5, 0, "..0. .... 0..0 ....")
        .beats(HAT, 0.2, 0.6, "0.0. 0.00 0.0. 0.0.");
  }
}
