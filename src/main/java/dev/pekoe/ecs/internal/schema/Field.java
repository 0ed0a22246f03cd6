package dev.pekoe.ecs.internal.schema;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One field of a component or state record.
 *
 * @param name its name in the record
 * @param kind its type
 * @param choices the constants of an enum field; empty for other kinds
 * @param composite what is inside a list, a record or a sealed interface; null for other kinds
 */
public record Field(
    String name, Kind kind, List<Enum<?>> choices, @Nullable CompositeType composite) {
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
    /** An {@code Entity}. */
    ENTITY,
    /** A {@code List} of any kind. */
    LIST,
    /** A record whose fields are of these kinds. */
    RECORD,
    /** A {@code long}. */
    LONG,
    /** A {@code float}. */
    FLOAT,
    /** A sealed interface of such records. */
    SEALED
  }

  /** Describes a field; generated code calls this. */
  public static Field of(String name, Kind kind, Enum<?>... choices) {
    return new Field(name, kind, List.of(choices), null);
  }

  /** Describes a list; generated code calls this. */
  public static Field ofList(String name, Field element) {
    return new Field(name, Kind.LIST, List.of(), new ListType(element));
  }

  /** Describes a record, and how to take it apart and build it; generated code calls this. */
  public static Field ofRecord(
      String name,
      Function<Object, @Nullable Object[]> split,
      Function<@Nullable Object[], Object> join,
      Field... fields) {
    return new Field(name, Kind.RECORD, List.of(), new RecordType(split, join, List.of(fields)));
  }

  /**
   * Describes a sealed interface; generated code calls this.
   *
   * @param variants describes each of its records, by its simple name, given the interface itself
   * @param classes those records, in the same order
   */
  public static Field ofSealed(
      String name, Function<CompositeType, Field[]> variants, Class<?>... classes) {
    return ofSealed(name, new SealedType(variants, classes));
  }

  /**
   * Describes a field of a sealed interface that it is itself inside; generated code calls this.
   */
  public static Field ofSealed(String name, CompositeType outer) {
    return new Field(name, Kind.SEALED, List.of(), outer);
  }

  /** The variant of a sealed field that a value is. */
  public Field variantOf(Object value) {
    return inside().variantOf(value);
  }

  /** The variant of a sealed field that has this simple name, or null. */
  public @Nullable Field variantNamed(Object name) {
    for (Field variant : inside().fields()) {
      if (variant.name.equals(name)) {
        return variant;
      }
    }
    return null;
  }

  /** What is inside a field that is known to be a list, a record or a sealed interface. */
  public CompositeType inside() {
    return Objects.requireNonNull(composite);
  }
}
