/** The games that ship with Pekoe. They use the engine's public API only. */
@NullMarked
package dev.pekoe.arcade;

import org.jspecify.annotations.NullMarked;
