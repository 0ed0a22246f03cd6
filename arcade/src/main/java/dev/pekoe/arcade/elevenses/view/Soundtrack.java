package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.audio.Music;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;

/** A tune for each place. More of the band joins in as the trolley gathers speed. */
final class Soundtrack {
  private static final double MOVING = 0.15;
  private static final double RUSHING = 0.7;
  private static final double REWINDING = -1.5;

  /** A galop for a bandstand, in C. */
  private static final Song GARDEN =
      duet(
              new Song(132, 2, -1, -1, 2, 2, -2, -1, 2, -2, 2, -1, 2, -2, 2, -1, 2),
              Sound.CLARINET,
              "6.4. 6.4. 2345 6.9. 8.6. 8.6. 5... 3... 5.3. 5.3. 1234 5.8. 7.6. 7.6. 4... 2... 6.4."
                  + " 6.4. 2345 6.9. 9.7. 9.7. 5678 9.b. a.98 6.8. a.6. 7.8. 9.6. 4.6. 9... ....",
              Sound.BASSOON,
              "7... 7.87 5.7. 9... 6... 6.76 4.6. 9... 8.a. 8.6. 5.3. 5.6. 4.5. 6.4. 2... .... 7..."
                  + " 7.87 5.7. 9.c. b... 9.6. 4.6. 9.b. a.a. 8.8. 6.5. 4.3. 2.4. 6.4. 2... ....")
          .notes(Sound.BASS.key, 0.45, 0, "0... 4... 0... 4...")
          .notes(Sound.PIANO.key, 0.17, 0, "..2. ..2. ..2. ..2.")
          .notes(Sound.PIANO.key, 0.17, 0, "..4. ..4. ..4. ..4.")
          .beats(Sound.BRUSH.key, 0.4, MOVING, "..0. ..00 ..0. ..0.")
          .notes(Sound.CELESTA.key, 0.14, RUSHING, "7... ..4. 7... ..9.")
          .beats(Sound.KNOCK.key, 0.14, RUSHING, "3.00 3.00 3.00 3.3.");

  /** On tiptoe in A minor, past a ticking clock. */
  private static final Song MANOR =
      duet(
              new Song(112, 0, 0, 3, 0, -2, 3, -3, 0),
              Sound.BASSOON,
              "0.2. 4.2. 7... 4... 5.4. 3.2. 4... .... 3.5. 7.5. a... 7... 9.8. 7.8. 4... .... 5.7."
                  + " 9.7. 5.7. 9.c. a... 7... 5.43 5... 4.6. 8.6. 4.3. 2.1. 0... 4... 0... ....",
              Sound.CELESTA,
              "b... 9... 7.9. b... c.b. 9... 7... .... a... c... a.7. 5... 7.8. 9... 4... .... 5..."
                  + " 9... c..b 9... a... 7... 5.7. a... 8... 6... 4.6. 8... 7... .... .... ....")
          .notes(Sound.BASS.key, 0.45, 0, "0... 2... 4... 2...")
          .beats(Sound.KNOCK.key, 0.13, 0, "7... 4... 7... 4...")
          .notes(Sound.HARP.key, 0.18, MOVING, "..4. ..2. ..4. ..7.")
          .beats(Sound.BRUSH.key, 0.3, RUSHING, ".... 0..0 .... 0...")
          .notes(Sound.FLUTE.key, 0.16, RUSHING, "4... .... 2... ....");

  /** On five notes, for a flute and a harp. */
  private static final Song WILLOW =
      duet(
              new Song(104, 2, 0, 2, -1, 0, 2, -1, 2),
              Sound.FLUTE,
              "6... 7.9. 6... 4... 7... 6.4. 3.4. 0... 2... 3.4. 6... 9.7. 6... .... 3... .... 7..."
                  + " 9.a. b... a.9. 6... 7.6. 4... 2... 3... 4.6. 3... 0.3. 2... .... .... ....",
              Sound.HARP,
              "dddd b.d. e.d. b.9. eeee d.b. a.b. 7... 9999 a.b. d.b. g.e. dddd d... a.9. a... 7.9."
                  + " a.b. eeee d.b. d.b. 9.6. 9999 b... aaaa d.a. 6.7. a... 9.b. d.e. g... ....")
          .notes(Sound.HARP.key, 0.22, 0, "0.4. 7.4. 8.4. 7.4.")
          .notes(Sound.BASS.key, 0.4, 0, "0... ..0. 4... ....")
          .beats(Sound.KNOCK.key, 0.15, MOVING, "..4. ..44 ..4. 0.0.")
          .notes(Sound.CELESTA.key, 0.13, RUSHING, ".7.4 .7.b .7.4 .8.7");

  private Soundtrack() {}

  static Music of(World world) {
    Song song =
        switch (Course.of(world).track().place()) {
          case GARDEN -> GARDEN;
          case MANOR -> MANOR;
          case WILLOW -> WILLOW;
        };
    return switch (Stage.of(world).phase()) {
      case MENU, READY, RESULT -> new Music(song, 0);
      case ENDING -> new Music(GARDEN, 1);
      case DRIVING -> {
        double pace = world.get(Trolley.of(world, 0), Trolley.class).pace().dx();
        boolean back = InputState.seats(world) == 1 && Attempt.of(world, 0).rewinding();
        yield new Music(song, Maths.clamp(pace / 600, 0, 1), back ? REWINDING : 1);
      }
    };
  }

  /** Adds a tune and an answer of the same length, which take turns. */
  private static Song duet(Song song, Sound first, String tune, Sound second, String answer) {
    String rest = ".".repeat(tune.replace(" ", "").length());
    return song.beats(first.key, 0.58, 0, tune + rest).beats(second.key, 0.58, 0, rest + answer);
  }
}
