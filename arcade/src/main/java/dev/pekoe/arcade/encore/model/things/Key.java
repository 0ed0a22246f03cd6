package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Goes with the first performer to touch it. A later take can lift it from an echo that is posing.
 *
 * @param carrier who has it, or null
 * @param used whether a lock has had it
 */
public record Key(@Nullable Entity carrier, boolean used) implements Component {}
