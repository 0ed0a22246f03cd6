package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;

/** A saucer, a mine or a boss. Its age drives its pattern. It is lit for a few ticks by a wound. */
public record Foe(Kind kind, int health, int age, int flashTicks) implements Component {
  public static final int FLASH_TICKS = 6;

  /** What its death counts as towards a wave's quota. */
  public static final double BREAKS = 4;

  public static final int SHARDS = 5;

  public Foe tickOlder() {
    return new Foe(kind, health, age + 1, Math.max(0, flashTicks - 1));
  }

  /** A flash runs its course, so that steady fire makes it blink. */
  public Foe wounded(int damage) {
    return new Foe(kind, health - damage, age, flashTicks > 0 ? flashTicks : FLASH_TICKS);
  }
}
