package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;
import org.jspecify.annotations.Nullable;

/**
 * How far the tutorial has come. A rewind spares it.
 *
 * @param learnt a bit for each lesson that the player has obeyed
 * @param ticks for how long the present lesson has been up
 */
public record Lessons(int learnt, int ticks) implements State {
  public static final int LAST_WAVE_TAUGHT = 2;
  public static final int SHARDS_TO_GATHER = 3;

  /** A lesson that is more than a key stays up for at least this long. */
  public static final int READING_TICKS = 270;

  /** One that is not obeyed makes way after this long. */
  public static final int PATIENCE_TICKS = 480;

  /** For a run that starts after its first wave. */
  public static final Lessons ALL = new Lessons(-1, 0);

  /** In the order that they are taught. */
  public enum Lesson {
    FIRE,
    TURN,
    THRUST,
    GUIDE,
    CHAIN,
    GATHER,
    REWIND
  }

  public boolean has(Lesson lesson) {
    return (learnt & (1 << lesson.ordinal())) != 0;
  }

  public Lessons with(Lesson lesson) {
    return has(lesson)
        ? this
        : new Lessons(learnt | (1 << lesson.ordinal()), lesson == next() ? 0 : ticks);
  }

  /** The lesson to teach now, or null after the last. */
  public @Nullable Lesson next() {
    for (Lesson lesson : Lesson.values()) {
      if (!has(lesson)) {
        return lesson;
      }
    }
    return null;
  }
}
