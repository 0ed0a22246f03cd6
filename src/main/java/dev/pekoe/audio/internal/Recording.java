package dev.pekoe.audio.internal;

/**
 * Music that is one sound file, with the part of it that repeats.
 *
 * @param sound the file's key
 * @param loopFrom where each repeat starts, in seconds
 * @param loopTo where each repeat ends, or infinity for the file's end
 */
public record Recording(String sound, double loopFrom, double loopTo) {
  /** Plays recordings. A game that has none never reaches one, and so does not carry it. */
  public interface Player {
    void play(Recording recording, double speed);
  }

  public void playOn(Player player, double speed) {
    player.play(this, speed);
  }

  /** Where a file of some length ends its repeats. */
  public double end(double length) {
    return Math.min(loopTo, length);
  }

  /** Where it starts them. A start past the end repeats the whole. */
  public double start(double length) {
    return loopFrom < end(length) ? loopFrom : 0;
  }

  /** The place in the file after so many of its seconds have been played. */
  public double placeAfter(double played, double length) {
    double loop = end(length) - start(length);
    return played - loop * Math.max(0, Math.floor((played - start(length)) / loop));
  }
}
