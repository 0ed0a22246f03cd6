/**
 * Rigid bodies and joints: things that turn, stack, roll, swing and break. Start at {@link
 * dev.pekoe.physics.Physics}.
 */
@NullMarked
package dev.pekoe.physics;

import org.jspecify.annotations.NullMarked;
