/**
 * The annotation processor that writes column classes. It is compiled before the rest of the
 * engine, so it refers to the engine by name only.
 */
@NullMarked
package dev.pekoe.tools.processor;

import org.jspecify.annotations.NullMarked;
