/** Data files: JSON as a game's own records, and plain text. The build reads and checks them. */
@NullMarked
package dev.pekoe.data;

import org.jspecify.annotations.NullMarked;
