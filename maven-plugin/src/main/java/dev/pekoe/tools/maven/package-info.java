/** The goals. They read a game's POM, and hand the work on. */
@NullMarked
package dev.pekoe.tools.maven;

import org.jspecify.annotations.NullMarked;
