/** Reads a project's assets folder: which files count, and what its sprite sheets say. */
@NullMarked
package dev.pekoe.tools.assets;

import org.jspecify.annotations.NullMarked;
