/** Keeps the snapshots of saved runs in the browser. */
@NullMarked
package dev.pekoe.web.internal.snapshots;

import org.jspecify.annotations.NullMarked;
