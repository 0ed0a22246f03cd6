/** Plays cues and music through Web Audio. */
@NullMarked
package dev.pekoe.web.internal.audio;

import org.jspecify.annotations.NullMarked;
