/** A game's project as it lies on disk: its settings, folders and text files. */
@NullMarked
package dev.pekoe.tools.project;

import org.jspecify.annotations.NullMarked;
