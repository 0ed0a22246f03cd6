/** Writes numbers and text as bytes, and reads them back. */
@NullMarked
package dev.pekoe.internal.bytes;

import org.jspecify.annotations.NullMarked;
