/**
 * Finds a game's calls to {@code Data}, checks each file against the records that it is read into,
 * and packs it.
 */
@NullMarked
package dev.pekoe.tools.data;

import org.jspecify.annotations.NullMarked;
