/**
 * Tile maps. A {@link dev.pekoe.maps.TileMap} is a list of layers that never changes, and {@link
 * dev.pekoe.maps.Terrain} is one map in play, whose cells can. One pixel of a map is one world
 * unit.
 */
@NullMarked
package dev.pekoe.maps;

import org.jspecify.annotations.NullMarked;
