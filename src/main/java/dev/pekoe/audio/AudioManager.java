package dev.pekoe.audio;

import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Plays sound effects. Systems request sounds by their asset key, and the browser starts them on
 * its next frame. At most four copies of one sound start in a frame.
 */
public final class AudioManager {
  /** Copies of a sound that start together only make it louder, so a frame keeps this many. */
  private static final int MOST_OF_ONE_SOUND = 4;

  private static final double VARIATION = 0.07;

  private final World world;
  private final List<SoundCue> waiting = new ArrayList<>();

  /** Apart from the world's, so that adding a sound changes no run. */
  private final Rng random = new Rng(0);

  private boolean muted;
  private IntPredicate gate = kind -> true;

  /**
   * A manager with nothing to play.
   *
   * @hidden
   */
  @Internal("the simulation, in app, makes one")
  public AudioManager(World world) {
    this.world = world;
  }

  /** Returns the audio manager of a world. */
  public static AudioManager of(World world) {
    return world.service(AudioManager.class);
  }

  /** Plays a sound at its recorded volume and pitch. */
  public void play(String key) {
    play(key, 1, 1);
  }

  /**
   * Plays a sound. A volume of 1 is as recorded, and a pitch of 2 is an octave higher. Throws
   * unless the volume is from 0 to 100, and the pitch is above 0 and at most 100.
   */
  public void play(String key, double volume, double pitch) {
    play(key, volume, pitch, 0);
  }

  /**
   * Plays a sound with its pitch varied at random by up to 7%, so that it sounds less repetitive.
   * This does not use the world's random numbers.
   */
  public void playVaried(String key, double volume, double pitch, double pan) {
    play(key, volume, pitch * random.between(1 - VARIATION, 1 + VARIATION), pan);
  }

  /**
   * Plays a sound with a stereo position: a pan of -1 is fully left, 0 is the centre, and 1 is
   * fully right.
   */
  public void play(String key, double volume, double pitch, double pan) {
    if (!(volume >= 0 && volume <= 100 && pitch > 0 && pitch <= 100)) {
      throw new IllegalArgumentException(
          key
              + " needs a volume from 0 to 100 and a pitch above 0 and up to 100, but got "
              + volume
              + " and "
              + pitch);
    }
    int alike = 0;
    for (int i = 0; i < waiting.size(); i++) {
      alike += waiting.get(i).key().equals(key) ? 1 : 0;
    }
    if (!muted && gate.test(key.hashCode()) && alike < MOST_OF_ONE_SOUND) {
      waiting.add(
          new SoundCue(
              key, volume, pitch, Double.isNaN(pan) ? 0 : Maths.clamp(pan, -1, 1), world.tick()));
    }
  }

  /**
   * Sets whether what is asked for is dropped.
   *
   * @hidden
   */
  @Internal("the simulation, in app, runs ticks that nobody hears")
  public void mute(boolean on) {
    muted = on;
  }

  /**
   * Has each sound that is asked for dropped, unless a gate lets its kind through.
   *
   * @hidden
   */
  @Internal("a rollback, in app, runs a tick more than once")
  public void screen(IntPredicate next) {
    gate = next;
  }

  /**
   * Takes the waiting sounds. The browser calls this once a frame.
   *
   * @hidden
   */
  @Internal("the page and Playtest take the sounds")
  public List<SoundCue> drain() {
    List<SoundCue> cues = List.copyOf(waiting);
    waiting.clear();
    return cues;
  }
}
