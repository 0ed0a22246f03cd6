/** Turns compiled code and assets into a site, its zip and its single file. */
@NullMarked
package dev.pekoe.tools.site;

import org.jspecify.annotations.NullMarked;
