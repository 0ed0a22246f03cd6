package dev.pekoe.scenes;

import dev.pekoe.ecs.State;

/**
 * Which scene is on. Scenes go by their places in the game's list, so renaming one changes no hash.
 *
 * @param current the one that is on
 * @param next the one that is coming, or {@link #NONE}
 * @param age ticks since the current one began, which is 0 on its first
 * @param fadeTicks how long each half of the latest change lasts
 * @param veil from 0 to {@code fadeTicks}: how far the picture has faded
 */
record Scene(int current, int next, int age, int fadeTicks, int veil) implements State {
  static final int NONE = -1;

  /**
   * One tick on. The change comes once the picture has faded, or at once with no fade. While it is
   * held back, the picture clears.
   */
  Scene later(boolean heldBack) {
    if (next == NONE || heldBack) {
      return new Scene(current, next, age + 1, fadeTicks, Math.max(0, veil - 1));
    }
    return veil < fadeTicks
        ? new Scene(current, next, age + 1, fadeTicks, veil + 1)
        : new Scene(next, NONE, 0, fadeTicks, fadeTicks);
  }
}
