package dev.pekoe.audio;

import java.util.ArrayList;
import java.util.List;

/** The sounds that systems have asked for since the last frame. */
public final class AudioManager {
  /** Copies of a sound that start together only make it louder, so a frame keeps this many. */
  private static final int MOST_OF_ONE_SOUND = 4;

  private final List<SoundCue> waiting = new ArrayList<>();

  /** A manager with nothing to play. */
  public AudioManager() {}

  /** Plays a sound as recorded. */
  public void play(String key) {
    play(key, 1, 1);
  }

  /** Plays a sound. Volume 1 is as recorded, and pitch 2 is an octave up. */
  public void play(String key, double volume, double pitch) {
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
    if (alike < MOST_OF_ONE_SOUND) {
      waiting.add(new SoundCue(key, volume, pitch));
    }
  }

  /** Takes the waiting sounds. The browser calls this once a frame, and tests may too. */
  public List<SoundCue> drain() {
    List<SoundCue> cues = List.copyOf(waiting);
    waiting.clear();
    return cues;
  }
}
