/**
 * Games, and what runs them. A {@link dev.pekoe.app.Game} is a pure function of its seed, its
 * options and its inputs. A {@link dev.pekoe.app.Session} plays one, the same way in a browser and
 * on the JVM.
 */
@NullMarked
package dev.pekoe.app;

import org.jspecify.annotations.NullMarked;
