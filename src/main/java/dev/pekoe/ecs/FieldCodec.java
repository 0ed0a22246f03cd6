package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.ecs.internal.state.ArrayCodec;
import dev.pekoe.ecs.internal.state.SavedArray;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the values of one field of a record as bytes, and reads them back. */
record FieldCodec(Field field) implements ArrayCodec.Elements {
  /** Writes the boxed values of a record's fields. */
  static void writeAll(List<Field> fields, @Nullable Object[] values, StateOutput out) {
    for (int i = 0; i < values.length; i++) {
      new FieldCodec(fields.get(i)).write(values[i], out);
    }
  }

  static @Nullable Object[] readAll(List<Field> fields, StateInput in) {
    @Nullable Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = new FieldCodec(fields.get(i)).read(in);
    }
    return values;
  }

  @Override
  public SavedArray.@Nullable Weigher weigher() {
    return field.composite();
  }

  @Override
  public void write(@Nullable Object value, StateOutput out) {
    switch (field.kind()) {
      case DOUBLE, FLOAT -> out.writeDouble(((Number) Objects.requireNonNull(value)).doubleValue());
      case INT -> out.bytes.signed((Integer) Objects.requireNonNull(value));
      case LONG -> out.writeLong((Long) Objects.requireNonNull(value));
      case BOOLEAN -> out.writeBoolean((Boolean) Objects.requireNonNull(value));
      case ENUM -> out.bytes.signed(value == null ? -1 : ((Enum<?>) value).ordinal());
      case STRING -> out.writeString((String) value);
      case ENTITY -> out.writeEntity((Entity) value);
      case LIST, RECORD -> {
        if (out.isFirstUse(value)) {
          writeParts(field.inside().partsOf(Objects.requireNonNull(value)), out);
        }
      }
      case SEALED -> {
        Field variant = value == null ? null : field.variantOf(value);
        out.writeString(variant == null ? null : variant.name());
        if (variant != null) {
          new FieldCodec(variant).write(value, out);
        }
      }
    }
  }

  private void writeParts(@Nullable Object[] parts, StateOutput out) {
    if (field.kind() == Field.Kind.RECORD) {
      writeAll(field.inside().fields(), parts, out);
      return;
    }
    FieldCodec element = new FieldCodec(field.inside().fields().get(0));
    out.bytes.number(parts.length);
    for (Object part : parts) {
      element.write(part, out);
    }
  }

  @Override
  public @Nullable Object read(StateInput in) {
    return switch (field.kind()) {
      case DOUBLE -> in.readDouble();
      case FLOAT -> (float) in.readDouble();
      case INT -> in.bytes.signed();
      case LONG -> in.readLong();
      case BOOLEAN -> in.readBoolean();
      case ENUM -> {
        int ordinal = in.bytes.signed();
        yield ordinal < 0 ? null : field.choices().get(ordinal);
      }
      case STRING -> in.readString();
      case ENTITY -> in.readEntity();
      case LIST, RECORD -> in.readShared(() -> field.inside().create(readParts(in)));
      case SEALED -> {
        String name = in.readString();
        yield name == null
            ? null
            : new FieldCodec(Objects.requireNonNull(field.variantNamed(name))).read(in);
      }
    };
  }

  private @Nullable Object[] readParts(StateInput in) {
    if (field.kind() == Field.Kind.RECORD) {
      return readAll(field.inside().fields(), in);
    }
    FieldCodec element = new FieldCodec(field.inside().fields().get(0));
    @Nullable Object[] parts = new Object[in.bytes.number()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = element.read(in);
    }
    return parts;
  }
}
