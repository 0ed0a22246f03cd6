/** A run as text, and playing it again: recording, packing, checking and seeking. */
@NullMarked
package dev.pekoe.app.internal.runtime.replay;

import org.jspecify.annotations.NullMarked;
