package dev.pekoe.ecs;

import dev.pekoe.math.Internal;
import java.util.List;

/**
 * One field of a component or state record.
 *
 * @param name its name in the record
 * @param kind its type
 * @param choices the constants of an enum field; empty for other kinds
 */
@Internal("generated code in a game's package describes fields with it")
public record Field(String name, Kind kind, List<Enum<?>> choices) {
  /** The types that a field may have. Hashes hold their ordinals, so a new one goes last. */
  public enum Kind {
    /** A {@code double}. */
    DOUBLE,
    /** An {@code int}. */
    INT,
    /** A {@code boolean}. */
    BOOLEAN,
    /** Any enum. */
    ENUM,
    /** A {@code String}. */
    STRING,
    /** An {@link Entity}. */
    ENTITY
  }

  /** Describes a field; generated code calls this. */
  public static Field of(String name, Kind kind, Enum<?>... choices) {
    return new Field(name, kind, List.of(choices));
  }
}
