package dev.pekoe.tools.processor;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The type of one field, with all that is inside it, and the source text that goes with it. Types
 * are marked as {@link ColumnsSource} expects.
 *
 * @param field the field's name, which is empty for a list's element
 * @param name the type's qualified name, without arguments
 * @param kind the name of its {@code Field.Kind}
 * @param parts a record's fields, a list's element, or a sealed interface's records. A sealed
 *     interface that is inside itself has none there
 */
record FieldType(
    String field, String name, String kind, boolean hasPackage, List<FieldType> parts) {

  boolean isList() {
    return kind.equals("LIST");
  }

  boolean isRecord() {
    return kind.equals("RECORD");
  }

  boolean holdsLists() {
    return all().anyMatch(FieldType::isList);
  }

  /** This type, and those inside it at any depth. */
  Stream<FieldType> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(FieldType::all));
  }

  String source() {
    return "«" + name + "»" + (isList() ? "<" + parts.get(0).source() + ">" : "");
  }

  /** An expression for an array of this type, up to the length in brackets. */
  String newArray() {
    return isList() ? "(" + source() + "[]) new «" + name + "»<?>" : "new " + source();
  }

  /** An expression for the {@code Field} that describes it. */
  String description() {
    String arguments =
        switch (kind) {
          case "LIST" -> "ofList(\"#\"" + partDescriptions();
          case "RECORD" -> "ofRecord(\"#\", " + split() + ", " + join() + partDescriptions();
          case "SEALED" -> "ofSealed(\"#\", " + (parts.isEmpty() ? variable() : variants());
          case "ENUM" ->
              "of(\"#\", «dev.pekoe.ecs.internal.schema.Field.Kind.»ENUM, «" + name + ".»values()";
          default -> "of(\"#\", «dev.pekoe.ecs.internal.schema.Field.Kind.»" + kind;
        };
    return "«dev.pekoe.ecs.internal.schema.Field.»"
        + arguments.replace("\"#\"", "\"" + field + "\"")
        + ")";
  }

  /** Each comes after a comma. */
  String partDescriptions() {
    return parts.stream().map(part -> ",\n          " + part.description()).collect(joining());
  }

  /** Stands for a sealed interface within its own description. */
  private String variable() {
    return "$" + name.replace('.', '$');
  }

  private String variants() {
    return variable()
        + " -> new «dev.pekoe.ecs.internal.schema.Field»[] {"
        + partDescriptions().substring(1)
        + "}"
        + parts.stream().map(part -> ", " + part.source() + ".class").collect(joining());
  }

  private String split() {
    return parts.stream()
        .map(part -> "((" + source() + ") whole)." + part.field() + "()")
        .collect(joining(", ", "whole -> new «java.lang.Object»[] {", "}"));
  }

  private String join() {
    return IntStream.range(0, parts.size())
        .mapToObj(i -> "(" + parts.get(i).source() + ") parts[" + i + "]")
        .collect(joining(", ", "parts -> new " + source() + "(", ")"));
  }
}
