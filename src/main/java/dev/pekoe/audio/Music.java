package dev.pekoe.audio;

/**
 * The music that a game wants to be playing now.
 *
 * @param song the song
 * @param intensity from 0 to 1. Each track plays only when this is at or above the track's own
 *     threshold
 * @param speed multiplies both tempo and pitch. A negative speed plays a pattern's steps backwards,
 *     but does not reverse a recorded song
 */
public record Music(Song song, double intensity, double speed) {
  /** Throws unless the speed is from 0.1 to 10, or from -10 to -0.1. */
  public Music {
    if (!(Math.abs(speed) >= 0.1 && Math.abs(speed) <= 10)) {
      throw new IllegalArgumentException(
          "Music needs a speed from 0.1 to 10, or from -10 to -0.1, but got " + speed);
    }
  }

  /** Plays a song at normal speed. */
  public Music(Song song, double intensity) {
    this(song, intensity, 1);
  }
}
