package dev.pekoe.tools.data;

import dev.pekoe.data.internal.DataUnpacker.Tag;
import java.util.List;

/** What a place in a JSON file must hold, from the Java type that it is read into. */
sealed interface DataType {
  /** A number, a flag, a character or text. */
  record Scalar(Tag tag) implements DataType {}

  /** An {@code Optional} if it is wrapped, and otherwise a type that is marked nullable. */
  record Maybe(DataType value, boolean wrapped) implements DataType {}

  /** A list or a set. */
  record Items(Tag tag, DataType item) implements DataType {}

  record ArrayOf(Class<?> type, DataType item) implements DataType {}

  record MapOf(Tag tag, DataType key, DataType value) implements DataType {}

  record EnumOf(Class<?> type, List<String> names) implements DataType {}

  /** {@link DataTypes} has its fields, which may lead back to it. */
  record RecordOf(Class<?> type) implements DataType {}

  /** A sealed interface, and all the records under it. */
  record OneOf(Class<?> type, List<Class<?>> records) implements DataType {}
}
