package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.internal.Internal;

/**
 * The service through which movement leaves some entities to physics, without knowing it.
 *
 * @param body the component that such an entity has
 * @param step moves them all by one tick
 * @hidden
 */
@Internal("physics adds it")
public record Dynamics(Class<? extends Component> body, GameSystem step) {}
