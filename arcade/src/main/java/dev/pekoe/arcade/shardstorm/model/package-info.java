/**
 * The records that a run is made of, and the numbers that tune it. A number sits with the record
 * that it describes. Here is what all share: the arena, its geometry, colours, keys and sounds.
 */
@NullMarked
package dev.pekoe.arcade.shardstorm.model;

import org.jspecify.annotations.NullMarked;
