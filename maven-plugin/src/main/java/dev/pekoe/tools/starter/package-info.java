/** Writes a new game's project. */
@NullMarked
package dev.pekoe.tools.starter;

import org.jspecify.annotations.NullMarked;
