/**
 * What the page and the tools need of {@code app}, and can be tested without a browser. It is not
 * API, and may change in any release.
 */
@NullMarked
package dev.pekoe.app.internal;

import org.jspecify.annotations.NullMarked;
