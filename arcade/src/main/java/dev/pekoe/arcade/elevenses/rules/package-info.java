/**
 * The systems. {@code Rules} lists them in order, and {@code Director} decides what a tick is for.
 *
 * <p>Each try starts from a bookmark of the empty world, so that its entities have the same handles
 * whatever came before. That is why its buttons alone give the same try again, as a ghost or a
 * link.
 */
@NullMarked
package dev.pekoe.arcade.elevenses.rules;

import org.jspecify.annotations.NullMarked;
