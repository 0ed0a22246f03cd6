/**
 * Response against solids: sliding, walking, being pushed and being crushed. It undoes the move
 * that a body has made in the tick, and makes it again by sweeping.
 *
 * <p>Start with {@code SweptMover}. It takes one {@code Body} from solid to solid, which {@code
 * NearbySolids} finds, and at each stop {@code PlaneResponse} has the {@code PlaneSolver} clip the
 * step against all that the body touches. {@code Depenetration} frees a body that starts inside
 * solids, {@code Walking} adds slopes and riding, and {@code Crushes} remembers which bodies had no
 * way out. {@code SolidBodies} moves crates in the order that {@code MoveOrder} gives, and {@code
 * RowPusher} and {@code PushChains} pass a piston's push along a row of them. In a crowd of crates,
 * {@code SolidNeighbours} and {@code LoneSliders} spare most of the searching and ordering.
 *
 * <p>{@code SlideSystem} and {@code ConfineSystem} are the systems. They share a {@code
 * ResponseContext}, whose {@code BodyPool} reads an entity only when it is needed and writes it
 * back at the end.
 */
@NullMarked
package dev.pekoe.collision.internal.mover;

import org.jspecify.annotations.NullMarked;
