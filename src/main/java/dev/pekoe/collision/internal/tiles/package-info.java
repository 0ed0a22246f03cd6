/**
 * Grids of tiles as a source of shapes. A tile is no entity and is not in the broad phase, since
 * its cell already says where it is.
 *
 * <p>{@code TileGrids} is a service that lists the world's grids. For each, a {@code TileCache}
 * turns the cells in an area into {@code PlacedShape} objects, and keeps those that were asked for
 * lately. Only {@code Collisions.addTiles} makes a cache, so a game without tiles carries none of
 * its code.
 */
@NullMarked
package dev.pekoe.collision.internal.tiles;

import org.jspecify.annotations.NullMarked;
