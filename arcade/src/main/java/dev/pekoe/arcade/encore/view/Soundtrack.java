package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.audio.Music;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import java.util.List;

/** A tune for each chapter. Each echo brings one more player into the band. */
public final class Soundtrack {
  private static final String HAT = "assets/music/hat.wav";
  private static final String KICK = "assets/music/kick.wav";
  private static final String SNARE = "assets/music/snare.wav";
  private static final double ONE_ECHO = 0.3;
  private static final double TWO_ECHOES = 0.6;
  private static final double THREE_ECHOES = 0.9;

  /** A rag. The piano has the tune for eight bars, and the bells answer for eight. */
  private static final Song BACKSTAGE =
      duet(
              new Song(104, 2, 0, 3, -1, 2, -2, -1, 2),
              Sound.PIANO,
              "b.9b .d.. b.9. 6... 7.9b .e.. b... .... c.ac .e.. c.a. 7... 8.ad .c.. b.a. 8... b.9b"
                  + " .d.. g.d. b... c.eg .e.. c... 9.a. b.d. a.b. a.8. 6.8. 9... 6... 9... ....",
              "6... ..4. 6.9. .... 7... ..4. 2... .... 5... ..3. 5.7. .... 6... 5... 3... 1... 4..."
                  + " ..6. 9... b... c... ..9. 7... 5... 6... 8... a... 8... 9... .... .... ....")
          .notes(Sound.TUBA.key, 0.5, 0, "0... 4... 0... 4...")
          .notes(Sound.PIANO.key, 0.16, 0, "..2. ..2. ..2. ..2.")
          .notes(Sound.PIANO.key, 0.16, 0, "..4. ..4. ..4. ..4.")
          .beats(HAT, 0.22, ONE_ECHO, "..0. ..00 ..0. ..0.")
          .notes(Sound.REED.key, 0.2, ONE_ECHO, "7... .... 4... ..6.")
          .beats(KICK, 0.4, TWO_ECHOES, "0... .... 0... ....")
          .beats(SNARE, 0.2, THREE_ECHOES, ".... 0... .... 0..0");

  /** On tiptoe. */
  private static final Song RAFTERS =
      duet(
              new Song(92, 0, 0, 3, 0, -2, 3, -3, 0),
              Sound.PIANO,
              "7.8. 9.7. b... 9... 7.8. 9.b. e..d b... a.b. c.a. e... c... b.a. 9.8. 7... 4... 5.7."
                  + " 9.c. b..a 9... a.c. e.c. b..a 7... 8.9. a.b. 8... 6... 7... 4... 7... ....",
              "b... .... 9..8 7... 4... .... .... 7.9. a... .... 7..5 3... 4... .... .... .... 9..."
                  + " .... c..b 9... a... .... 7... 5... 4... 6... 8... 6... 7... .... .... ....")
          .notes(Sound.TUBA.key, 0.5, 0, "0... ..0. 4... 2...")
          .notes(Sound.PIANO.key, 0.15, 0, "..4. .... ..2. ..4.")
          .beats(HAT, 0.14, 0, ".... 0... .... 0...")
          .notes(Sound.REED.key, 0.2, ONE_ECHO, "2... .... 4... ....")
          .beats(KICK, 0.4, TWO_ECHOES, "0... ..0. 0... ....")
          .notes(Sound.BELL.key, 0.12, THREE_ECHOES, ".7.4 .9.4 .7.4 .b.9");

  /** A waltz, of six steps to the bar. A song's chords last sixteen, so these are written out. */
  private static final Song ROOF =
      duet(
              new Song(78),
              Sound.REED,
              "b..9be d.b.9. c..ace h.e.c. d..8ad f.d.c. b..... ..9.b."
                  + " e..ceg e.c.9. a..7ac e.c.a. b..8bd b.9.8. 7..... ......",
              "7...9. b..... a...7. 5..... 6...8. a...8. 9...6. 4....."
                  + " 5...7. 9...c. a...7. 5...3. 4...6. 8...6. 7..... ......")
          .beats(
              Sound.TUBA.key,
              0.45,
              0,
              "0..... 4..... 3..... 0..... 6..... 3..... 2..... 6....."
                  + " 5..... 2..... 3..... 0..... 4..... 1..... 0..... 4.....")
          .beats(Sound.PIANO.key, 0.17, 0, offbeats("23322312"))
          .beats(Sound.PIANO.key, 0.17, 0, offbeats("45645544"))
          .beats(HAT, 0.18, ONE_ECHO, "..0.0. ..0.00")
          .beats(Sound.BELL.key, 0.12, TWO_ECHOES, offbeats("77867767"))
          .beats(KICK, 0.4, THREE_ECHOES, "0.....");

  private static final List<Song> SONGS = List.of(BACKSTAGE, RAFTERS, ROOF);

  private Soundtrack() {}

  public static Music of(World world) {
    Song song = SONGS.get(Stage.of(world).room().chapter() - 1);
    double band = (double) Takes.of(world).echoes().size() / Takes.MOST_ECHOES;
    return switch (Place.of(world)) {
      case MAP -> new Music(RAFTERS, 0);
      case ROOM -> new Music(song, world.hasState(Result.class) ? 1 : band);
      case ENDING -> new Music(BACKSTAGE, 1);
    };
  }

  /** Adds a tune, and an answer of the same length on the bells, which take turns. */
  private static Song duet(Song song, Sound lead, String tune, String answer) {
    String rest = ".".repeat(tune.replace(" ", "").length());
    return song.beats(lead.key, 0.42, 0, tune + rest).beats(Sound.BELL.key, 0.4, 0, rest + answer);
  }

  /** The second and third beats of a waltz, with each degree held for two bars. */
  private static String offbeats(String degrees) {
    StringBuilder pattern = new StringBuilder();
    for (int i = 0; i < degrees.length(); i++) {
      char degree = degrees.charAt(i);
      pattern.append((".." + degree + "." + degree + ".").repeat(2));
    }
    return pattern.toString();
  }
}
