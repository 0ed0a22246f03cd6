/** Trick shots: the still tables, a try at one, and the stars that it earns. */
@NullMarked
package dev.pekoe.arcade.shardstorm.model.tricks;

import org.jspecify.annotations.NullMarked;
