/**
 * The systems, which {@link dev.pekoe.arcade.encore.rules.Rules} lists in order. Nothing in a room
 * depends on the world's tick or on chance, so the same buttons always give the same take.
 */
@NullMarked
package dev.pekoe.arcade.encore.rules;

import org.jspecify.annotations.NullMarked;
