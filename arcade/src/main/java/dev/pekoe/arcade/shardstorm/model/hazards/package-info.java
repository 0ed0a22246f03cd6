/** What comes against the ship: rocks, saucers, mines, swarms and bosses. */
@NullMarked
package dev.pekoe.arcade.shardstorm.model.hazards;

import org.jspecify.annotations.NullMarked;
