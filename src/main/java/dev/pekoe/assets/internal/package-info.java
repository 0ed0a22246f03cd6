/** What the page needs of {@code assets}. It is not API, and may change in any release. */
@NullMarked
package dev.pekoe.assets.internal;

import org.jspecify.annotations.NullMarked;
