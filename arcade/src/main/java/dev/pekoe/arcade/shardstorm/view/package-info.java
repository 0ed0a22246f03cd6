/** What the player sees and hears of the world, which it only reads. */
@NullMarked
package dev.pekoe.arcade.shardstorm.view;

import org.jspecify.annotations.NullMarked;
