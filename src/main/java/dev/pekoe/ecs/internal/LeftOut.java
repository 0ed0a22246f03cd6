package dev.pekoe.ecs.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that some builds do not have. There it does nothing, or returns null, and so
 * nothing that only it reached is compiled.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface LeftOut {
  /** The builds that leave it out. */
  From value();

  /** The kinds of build. */
  enum From {
    RELEASES,
    RELEASES_WITHOUT_INSPECTOR
  }
}
