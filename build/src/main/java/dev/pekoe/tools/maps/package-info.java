/** Reads the files of Tiled and LDtk, and packs them into the form that a game unpacks. */
@NullMarked
package dev.pekoe.tools.maps;

import org.jspecify.annotations.NullMarked;
