package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;

/** The sounds. The instruments are recorded on A, from which the sequencer counts. */
enum Sound {
  CLINK("clink"),
  CHINK("chink"),
  SMASH("smash"),
  SPLAT("splat"),
  ROLL("roll"),
  SQUEAK("squeak"),
  THUD("thud"),
  KNOCK("knock"),
  STEP("step"),
  GONG("gong"),
  BOING("boing"),
  CREAK("creak"),
  WHOOSH("whoosh"),
  REWIND("rewind"),
  BELL("bell"),
  OH("oh"),
  WHOA("whoa"),
  AAH("aah"),
  BASS("bass"),
  PIANO("piano"),
  CLARINET("clarinet"),
  BASSOON("bassoon"),
  FLUTE("flute"),
  HARP("harp"),
  CELESTA("celesta"),
  BRUSH("brush");

  private static final double RACE_PAN = 0.5;

  final String key;

  Sound(String name) {
    key = "assets/elevenses/sounds/" + name + ".wav";
  }

  /** In a race each seat has its side. The slow replay sounds lower. */
  void play(World world, int seat, double volume, double pitch) {
    double pan = InputState.seats(world) == 1 || seat < 0 ? 0 : RACE_PAN * (2 * seat - 1);
    double slowed = Stage.of(world).phase() == Phase.RESULT ? 0.7 : 1;
    AudioManager.of(world).playVaried(key, volume * slowed, pitch * slowed, pan);
  }

  /** In the voice of a seat's servant. */
  void say(World world, int seat, double volume) {
    play(world, seat, volume, Servant.ofSeat(seat) == Servant.BUTLER ? 1 : 1.45);
  }

  /** Plays degrees of the music's scale together. */
  void chord(World world, double volume, int... degrees) {
    for (int degree : degrees) {
      AudioManager.of(world).play(key, volume, Song.pitch(degree));
    }
  }
}
