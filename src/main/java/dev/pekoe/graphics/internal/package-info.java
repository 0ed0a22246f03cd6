/** What the page needs of {@code graphics}. It is not API, and may change in any release. */
@NullMarked
package dev.pekoe.graphics.internal;

import org.jspecify.annotations.NullMarked;
