/** Downloads and decodes images, sounds and fonts. */
@NullMarked
package dev.pekoe.web.internal.assets;

import org.jspecify.annotations.NullMarked;
