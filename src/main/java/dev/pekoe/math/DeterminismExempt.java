package dev.pekoe.math;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the build's determinism check to skip a class or a method. Use it only on code whose
 * results cannot differ between runtimes, or cannot affect the game's state.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface DeterminismExempt {
  /** The reason why this code is safe. */
  String value();
}
