package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;

/** A bit for each lesson that the player has obeyed. A rewind spares it. */
public record Lessons(int learnt) implements State {
  public static final int LAST_WAVE_TAUGHT = 2;
  public static final int SHARDS_TO_GATHER = 3;

  /** In the order that they are taught. */
  public enum Lesson {
    TURN,
    THRUST,
    FIRE,
    CHAIN,
    GATHER,
    REWIND
  }

  public boolean has(Lesson lesson) {
    return (learnt & (1 << lesson.ordinal())) != 0;
  }

  public Lessons with(Lesson lesson) {
    return new Lessons(learnt | (1 << lesson.ordinal()));
  }
}
