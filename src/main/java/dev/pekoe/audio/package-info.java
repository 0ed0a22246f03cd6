/** Sound. Systems ask for sounds by key, and the browser plays them once a frame. */
@NullMarked
package dev.pekoe.audio;

import org.jspecify.annotations.NullMarked;
