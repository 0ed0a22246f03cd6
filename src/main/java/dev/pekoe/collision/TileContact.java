package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;

/**
 * One cell of a {@link TileGrid}, as something met it.
 *
 * @param grid the entity that stands for the whole grid
 * @param column the cell's column
 * @param row the cell's row
 * @param normalX the x of the unit vector that points out of the tile, at what met it
 * @param normalY the y of that vector, which is -1 for what stands on a flat tile
 */
public record TileContact(Entity grid, int column, int row, double normalX, double normalY) {}
