/** The program that the goals start in a JVM of its own, and that Pekoe's scripts start too. */
@NullMarked
package dev.pekoe.tools.cli;

import org.jspecify.annotations.NullMarked;
