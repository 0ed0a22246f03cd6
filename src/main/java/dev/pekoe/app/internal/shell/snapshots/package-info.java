/** Stores a snapshot beside each saved run, so that Continue need not play all of its inputs. */
@NullMarked
package dev.pekoe.app.internal.shell.snapshots;

import org.jspecify.annotations.NullMarked;
