/**
 * Finds which shapes overlap, answers questions about space, and keeps things out of each other.
 *
 * <p>{@link dev.pekoe.collision.Collisions#detect} only detects, and lists what it finds in {@link
 * dev.pekoe.collision.CollisionEvents}. {@link dev.pekoe.collision.Response} has the systems that
 * move things in answer, and {@link dev.pekoe.collision.Space} has the queries. Overlap is strict:
 * shapes that only touch do not collide.
 */
@NullMarked
package dev.pekoe.collision;

import org.jspecify.annotations.NullMarked;
