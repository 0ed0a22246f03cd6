/** Puts the parts of the page together, and runs its frames. */
@NullMarked
package dev.pekoe.web.internal.page;

import org.jspecify.annotations.NullMarked;
