/** Reads a project's themes, checks that their text can be read, and writes their style. */
@NullMarked
package dev.pekoe.tools.theme;

import org.jspecify.annotations.NullMarked;
