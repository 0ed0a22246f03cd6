/**
 * Describes the menu as plain data. The page makes elements from it, and the build writes it into
 * the HTML, so that the menu shows before the code has loaded. Nothing here needs a browser.
 */
@NullMarked
package dev.pekoe.web.internal.menu;

import org.jspecify.annotations.NullMarked;
