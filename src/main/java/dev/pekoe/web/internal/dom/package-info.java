/** Elements, and one-line bindings to the browser. */
@NullMarked
package dev.pekoe.web.internal.dom;

import org.jspecify.annotations.NullMarked;
