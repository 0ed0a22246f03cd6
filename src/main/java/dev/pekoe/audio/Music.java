package dev.pekoe.audio;

/**
 * What a game wants heard now.
 *
 * @param song the song
 * @param intensity from 0 to 1; each track joins in at its own level
 * @param speed multiplies tempo and pitch, as on a tape; below 0, the steps run backwards, though a
 *     recorded song does not
 */
public record Music(Song song, double intensity, double speed) {
  /** Refuses a speed that would stop the tape or flood the speakers. */
  public Music {
    if (!(Math.abs(speed) >= 0.1 && Math.abs(speed) <= 10)) {
      throw new IllegalArgumentException(
          "Music needs a speed from 0.1 to 10, forwards or backwards");
    }
  }

  /** A song at its own speed. */
  public Music(Song song, double intensity) {
    this(song, intensity, 1);
  }
}
