package dev.pekoe.tools.data;

import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataUnpacker.Tag;
import dev.pekoe.tools.project.BuildFailure;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Describes and numbers the classes that a game reads files into. It runs none of their code. */
final class DataTypes {
  /** The member of an object that says which record of a sealed interface it is. */
  static final String TYPE = "type";

  private static final Map<Class<?>, Tag> SCALARS =
      Map.of(
          Boolean.class, Tag.BOOLEAN,
          Character.class, Tag.CHAR,
          Integer.class, Tag.INT,
          Long.class, Tag.LONG,
          Float.class, Tag.FLOAT,
          Double.class, Tag.DOUBLE,
          String.class, Tag.STRING);

  private final List<Class<?>> numbered = new ArrayList<>();
  private final Map<Class<?>, Map<String, DataType>> fields = new HashMap<>();

  /** Each class, at its number. */
  List<Class<?>> all() {
    return numbered;
  }

  int numberOf(Class<?> type) {
    if (!numbered.contains(type)) {
      numbered.add(type);
    }
    return numbered.indexOf(type);
  }

  /** In the order of the record's constructor. */
  Map<String, DataType> fieldsOf(Class<?> record) {
    return Objects.requireNonNull(fields.get(record));
  }

  /** That of a whole file. Throws a {@link BuildFailure} for a type that no file can fill. */
  DataType ofFile(Class<?> type, DataForm form, String caller) {
    numberOf(type);
    DataType one = of(type, caller);
    return switch (form) {
      case VALUE, TEXT -> one;
      case LIST, LINES -> new DataType.Items(Tag.LIST, one);
      case MAP -> new DataType.MapOf(Tag.MAP, new DataType.Scalar(Tag.STRING), one);
    };
  }

  private DataType of(AnnotatedType use, String where) {
    DataType type;
    if (use instanceof AnnotatedArrayType array && use.getType() instanceof Class<?> raw) {
      numberOf(raw);
      type = new DataType.ArrayOf(raw, of(array.getAnnotatedGenericComponentType(), where));
    } else if (use instanceof AnnotatedParameterizedType generic) {
      type = container(generic, where);
    } else if (use.getType() instanceof Class<?> raw) {
      type = of(raw, where);
    } else {
      throw unsupported(use.getType().getTypeName(), where);
    }
    return orNull(type, use.getAnnotations());
  }

  private DataType container(AnnotatedParameterizedType use, String where) {
    Object raw = ((ParameterizedType) use.getType()).getRawType();
    AnnotatedType[] of = use.getAnnotatedActualTypeArguments();
    if (raw.equals(Optional.class)) {
      return new DataType.Maybe(of(of[0], where), true);
    } else if (raw.equals(List.class) || raw.equals(Set.class)) {
      return new DataType.Items(raw.equals(List.class) ? Tag.LIST : Tag.SET, of(of[0], where));
    } else if (!raw.equals(Map.class) && !raw.equals(LinkedHashMap.class)) {
      throw unsupported(use.getType().getTypeName(), where);
    }
    DataType key = of(of[0], where);
    if (!(key instanceof DataType.EnumOf)
        && !List.of(String.class, Character.class, Integer.class, Long.class)
            .contains(of[0].getType())) {
      throw new BuildFailure(
          where
              + ": the keys of a map must be a String, a Character, an Integer, a Long or an enum");
    }
    return new DataType.MapOf(
        raw.equals(Map.class) ? Tag.MAP : Tag.LINKED_MAP, key, of(of[1], where));
  }

  private DataType of(Class<?> type, String where) {
    Tag scalar = SCALARS.get(MethodType.methodType(type).wrap().returnType());
    if (scalar != null) {
      return new DataType.Scalar(scalar);
    }
    numberOf(type);
    if (type.isArray()) {
      return new DataType.ArrayOf(type, of(type.getComponentType(), where));
    } else if (type.isEnum()) {
      return new DataType.EnumOf(
          type,
          Arrays.stream(type.getDeclaredFields())
              .filter(Field::isEnumConstant)
              .map(Field::getName)
              .toList());
    } else if (type.isRecord()) {
      describe(type);
      return new DataType.RecordOf(type);
    } else if (type.isInterface() && type.isSealed()) {
      return oneOf(type, where);
    }
    throw unsupported(type.getTypeName(), where);
  }

  private void describe(Class<?> record) {
    Map<String, DataType> own = new LinkedHashMap<>();
    if (fields.putIfAbsent(record, own) == null) {
      for (RecordComponent field : record.getRecordComponents()) {
        String where = "The field " + field.getName() + " of " + record.getSimpleName();
        DataType type = of(field.getAnnotatedType(), where);
        own.put(
            field.getName(),
            field.getType().isPrimitive()
                ? of(field.getType(), where)
                : orNull(type, field.getAccessor().getAnnotations()));
      }
    }
  }

  private DataType oneOf(Class<?> sealed, String where) {
    List<Class<?>> records = under(sealed).distinct().toList();
    for (Class<?> record : records) {
      String name = record.getSimpleName();
      String start = where + ": " + name + " of " + sealed.getSimpleName();
      if (!record.isRecord()) {
        throw new BuildFailure(start + " must be a record to be read from a file");
      } else if (Arrays.stream(record.getRecordComponents())
          .anyMatch(field -> field.getName().equals(TYPE))) {
        throw new BuildFailure(
            start + " has a field \"type\", which in a file names the record. Rename the field.");
      } else if (records.stream().filter(other -> other.getSimpleName().equals(name)).count() > 1) {
        throw new BuildFailure(start + " is the name of two records. Rename one.");
      }
      of(record, where);
    }
    return new DataType.OneOf(sealed, records);
  }

  private static Stream<Class<?>> under(Class<?> type) {
    return type.isInterface() && type.isSealed()
        ? Arrays.stream(type.getPermittedSubclasses()).flatMap(DataTypes::under)
        : Stream.of(type);
  }

  private static DataType orNull(DataType type, Annotation[] marks) {
    boolean nullable =
        Arrays.stream(marks)
            .anyMatch(mark -> mark.annotationType().getSimpleName().equals("Nullable"));
    return nullable && !(type instanceof DataType.Maybe) ? new DataType.Maybe(type, false) : type;
  }

  private static BuildFailure unsupported(String type, String where) {
    return new BuildFailure(
        where
            + ": a data file cannot hold a "
            + type
            + ". Use boolean, char, int, long, float, double, String, an enum, a record without"
            + " type parameters or a sealed interface of records, or a List, Set, Map,"
            + " LinkedHashMap, Optional or array of those.");
  }
}
