/** The course of a run: its options, the table of waves, its progress and its score. */
@NullMarked
package dev.pekoe.arcade.shardstorm.model.run;

import org.jspecify.annotations.NullMarked;
