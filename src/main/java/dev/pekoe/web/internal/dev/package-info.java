/** What only development builds have. */
@NullMarked
package dev.pekoe.web.internal.dev;

import org.jspecify.annotations.NullMarked;
