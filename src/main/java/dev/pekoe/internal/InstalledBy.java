package dev.pekoe.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an optional part of the engine, which is found through a {@code ServiceLoader} and named by
 * nothing else. A released build has it only if the game's own calls reach code that makes an
 * instance of a class, or has its class literal. The JVM and development builds have every one.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface InstalledBy {
  /** The class that calls for it. */
  Class<?> value();

  /** No released build has this. */
  interface Development {}

  /** A released build has this if a game overrides {@code checkpoint}. */
  interface SavedRuns {}

  /** A released build has this if its project says {@code inspector = true}. */
  interface InspectorSetting {}

  /** A released build has this unless its project says {@code consoleEdits = false}. */
  interface ConsoleEditsSetting {}
}
