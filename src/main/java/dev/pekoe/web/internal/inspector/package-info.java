/** The inspector. */
@NullMarked
package dev.pekoe.web.internal.inspector;

import org.jspecify.annotations.NullMarked;
