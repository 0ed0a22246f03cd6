/** What the console and the inspector do to a world. */
@NullMarked
package dev.pekoe.app.internal.runtime.edit;

import org.jspecify.annotations.NullMarked;
