/**
 * Response between bodies, by mass and restitution, with no rotation or friction.
 *
 * <p>{@code BounceSystem} lists the steps. The {@code TimeOfImpactSolver} plays out the impacts of
 * fast bodies in order. For stacks and heaps, the {@code IslandBuilder} finds a {@code
 * ContactConstraint} for each resting contact, and {@code Islands} has the {@code ContactSolver}
 * satisfy them, for positions and then for velocities. Solids are left to the mover, so no body is
 * ever pushed into a wall.
 */
@NullMarked
package dev.pekoe.collision.internal.bounce;

import org.jspecify.annotations.NullMarked;
