/** Finds what could make a game play differently on another runtime, and where two runs part. */
@NullMarked
package dev.pekoe.tools.check;

import org.jspecify.annotations.NullMarked;
