/**
 * Shapes, and the exact tests between two of them. Nothing here knows a world or a solver.
 *
 * <p>Start with {@code Geometry}, which treats a box, a circle and a point as one rounded box. A
 * {@code Shape} is such a box, or a {@code SolidGeometry} within one: a convex polygon or a one-way
 * top. Its tests ask whether two overlap, how to separate them, and when a move first brings them
 * together, and write to a {@code Manifold}. A {@code PlacedShape} adds an owner and a place, and
 * is the one form in which queries and response meet entities, tiles and edges.
 */
@NullMarked
package dev.pekoe.collision.internal.geometry;

import org.jspecify.annotations.NullMarked;
