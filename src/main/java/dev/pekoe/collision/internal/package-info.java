/**
 * The stages of collision, one package each. In order, they are {@code lists}, {@code geometry},
 * {@code broadphase}, {@code contact}, {@code tiles}, {@code query}, {@code mover} and {@code
 * bounce}. Each imports only earlier ones, and the public components. None names {@code
 * Collisions}, {@code CollisionEvents}, {@code Space} or {@code Response}, which call them.
 *
 * <p>Two rules hold throughout. Overlap is strict, so shapes that only touch do not collide. And no
 * result depends on a cache or on the layout of an index, since a restore brings back neither:
 * whatever an index returns is tested exactly, and then put in entity order.
 */
@NullMarked
package dev.pekoe.collision.internal;

import org.jspecify.annotations.NullMarked;
