/** What passes from a song to the page. It is not API. */
@NullMarked
package dev.pekoe.audio.internal;

import org.jspecify.annotations.NullMarked;
