package dev.pekoe.arcade.encore.view;

import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The sounds. Those that play as notes are recorded on A, the music's key. */
enum Sound {
  JUMP("jump"),
  KICK("kick"),
  LAND("land"),
  STEP("step"),
  SLIDE("slide"),
  DASH("dash"),
  SPRING("spring"),
  DEATH("death"),
  REWIND("rewind"),
  REFUSED("refused"),
  CRACK("crack"),
  CRUMBLE("crumble"),
  CLICK("click"),
  DOOR("door"),
  AIM("aim"),
  SHOT("shot"),
  CLAP("clap"),
  BELL("bell"),
  PIANO("piano"),
  TUBA("tuba"),
  REED("reed");

  /** Even at the screen's edge, some of a sound stays in the far ear. */
  private static final double WIDEST_PAN = 0.6;

  final String key;

  Sound(String name) {
    key = Pen.FOLDER + "sounds/" + name + ".wav";
  }

  void play(World world, Position at, double volume, double pitch) {
    double side = Framing.onScreen(world, at).x() / Pen.MIDDLE - 1;
    AudioManager.of(world).playVaried(key, volume, pitch, WIDEST_PAN * Maths.clamp(side, -1, 1));
  }

  /** Plays degrees of the music's scale together. */
  void chord(World world, double volume, int... degrees) {
    for (int degree : degrees) {
      AudioManager.of(world).play(key, volume, Song.pitch(degree));
    }
  }
}
