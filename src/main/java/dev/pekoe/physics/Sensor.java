package dev.pekoe.physics;

import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;

/**
 * Makes a {@link RigidBody} pass through everything, and still have {@link CollisionEvents}. A
 * collider that is neither a body nor {@link Solid} is a sensor without this.
 */
public record Sensor() implements Component {}
