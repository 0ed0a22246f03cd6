package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.ecs.Component;

/**
 * On the joint that holds a wheel.
 *
 * @param seat whose trolley it belongs to
 */
record Axle(int seat) implements Component {}
