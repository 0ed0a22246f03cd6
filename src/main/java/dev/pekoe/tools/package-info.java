/** Programs that run on the JVM while a game is built. None of this reaches the browser. */
@NullMarked
package dev.pekoe.tools;

import org.jspecify.annotations.NullMarked;
