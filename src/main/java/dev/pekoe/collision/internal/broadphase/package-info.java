/**
 * The spatial index of colliders, which finds the pairs that may overlap and the shapes near a
 * place.
 *
 * <p>{@code BroadPhase} is the way in. On each tick, {@code ShapeSync} copies the colliders, as
 * {@code ColliderKind} reads them, into the flat arrays of a {@code ShapeStore}. A {@code
 * HierarchicalGrid} then sorts them by layer and by size into uniform grids, and offers each pair
 * of neighbours to a {@code PairBuffer}. The caller's subclass of that makes the exact test, a
 * batch at a time.
 *
 * <p>Queries read the same grids. Between ticks, {@code IncrementalUpdate} adds only the entities
 * that have been edited. A grid on which queries prove slow gets an {@code AabbTree}.
 *
 * <p>A shape that has been unchanged for six ticks may become static. Static grids, and the pairs
 * in them, last from tick to tick. No game marks anything: the sync finds changes by comparing
 * values.
 */
@NullMarked
package dev.pekoe.collision.internal.broadphase;

import org.jspecify.annotations.NullMarked;
