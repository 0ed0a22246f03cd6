package dev.pekoe.audio;

import dev.pekoe.internal.Internal;
import java.util.function.ObjDoubleConsumer;

/**
 * Books a song's steps a little ahead on the audio clock, so that uneven frames never move a beat.
 *
 * @hidden
 */
@Internal("the page plays songs with it")
public final class Sequencer {
  /** Longer than a slow frame, and short enough that the music answers the game. */
  private static final double AHEAD_SECONDS = 0.18;

  private static final double LEAD_IN_SECONDS = 0.03;

  private int step;
  private double nextAt = -1;

  /** A sequencer before the first step. */
  public Sequencer() {}

  /**
   * Gives each sound that is due soon and not yet given, with its time on the same clock as {@code
   * now}.
   */
  public void advance(Music music, double now, ObjDoubleConsumer<SoundCue> booked) {
    if (nextAt < now) {
      // After a pause the song goes on from where it was, and does not hurry through what it
      // missed.
      nextAt = now + LEAD_IN_SECONDS;
    }
    while (nextAt < now + AHEAD_SECONDS) {
      music.song().play(step, music, cue -> booked.accept(cue, nextAt));
      step += music.speed() < 0 ? -1 : 1;
      nextAt += music.song().stepSeconds / Math.abs(music.speed());
    }
  }
}
