/** Turns the browser's key, pointer, touch and gamepad events into plain values. */
@NullMarked
package dev.pekoe.web.internal.devices;

import org.jspecify.annotations.NullMarked;
