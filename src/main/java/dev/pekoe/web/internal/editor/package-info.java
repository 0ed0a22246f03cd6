/** The page's side of level editors, which only a site that has one carries. */
@NullMarked
package dev.pekoe.web.internal.editor;

import org.jspecify.annotations.NullMarked;
