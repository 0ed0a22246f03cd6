package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/**
 * Aims at the oldest take that it can see, and fires once it has had it in sight for long enough.
 * The shot never misses, and does not harm an echo.
 *
 * @param target whom it aims at, or null
 * @param charge for how many ticks it has, up to {@link #CHARGE}
 * @param aim where it last aimed
 * @param firedOn the world's tick of its last shot
 */
public record Turret(@Nullable Entity target, int charge, Position aim, int firedOn)
    implements Component {
  public static final int CHARGE = 50;
}
