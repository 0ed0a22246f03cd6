/** The optional components of a sprite, each applied by a provider that only its users carry. */
@NullMarked
package dev.pekoe.graphics.internal.styles;

import org.jspecify.annotations.NullMarked;
