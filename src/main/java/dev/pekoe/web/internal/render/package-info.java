/** Draws on the canvas. */
@NullMarked
package dev.pekoe.web.internal.render;

import org.jspecify.annotations.NullMarked;
