package dev.pekoe.physics;

import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;

/**
 * The event of a {@link Breakable} joint giving way in this tick.
 *
 * @param entity the joint's entity, which has been despawned
 * @param joint what it joined
 * @param at where it held the second body
 */
public record JointBroke(Entity entity, Joint joint, Position at) {}
