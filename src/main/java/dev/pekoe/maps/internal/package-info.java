/** How maps get from the build into a game. It is not API, and may change in any release. */
@NullMarked
package dev.pekoe.maps.internal;

import org.jspecify.annotations.NullMarked;
