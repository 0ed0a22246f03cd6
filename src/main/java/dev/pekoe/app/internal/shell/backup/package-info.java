/** Takes all saved data out as one file, and merges such a file in. */
@NullMarked
package dev.pekoe.app.internal.shell.backup;

import org.jspecify.annotations.NullMarked;
