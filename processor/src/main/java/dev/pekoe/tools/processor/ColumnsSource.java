package dev.pekoe.tools.processor;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The source text of one record's column class.
 *
 * @param neighbours the simple names of the classes in the record's package
 */
record ColumnsSource(
    String packageName,
    String simpleName,
    String record,
    boolean isPublic,
    boolean isState,
    FieldType whole,
    Set<String> neighbours) {

  /** Marks a type as «a.B», or as «a.B.» before a static member, for {@link TypeNames}. */
  private static final Pattern TYPE = Pattern.compile("«([^»]+?)(\\.?)»");

  private static final String TEMPLATE =
      """
      /** The values of {@link «#record»} in one table, as an array for each field. */
      @«javax.annotation.processing.Generated»("dev.pekoe.tools.processor.ComponentProcessor")
      @«java.lang.SuppressWarnings»({"static", "unchecked"})
      #visibility final class #class extends «dev.pekoe.ecs.internal.schema.Columns»<«#record»> {
        private static final «dev.pekoe.ecs.internal.schema.Schema»<«#record»> #schema =
            «dev.pekoe.ecs.internal.schema.Schema.»of(«#record».class);
      #arrays
        private #class() {}

        /** The columns of a table that has this component. */
        public static #class of(«dev.pekoe.ecs.Table» table) {
          return (#class) table.columns(#schema).expose();
        }

        @«java.lang.Override»
        public «#record» get(int row) {
          return new «#record»(#reads);
        }

        /** Overwrites a row. */
        public void set(int row, «#record» value) {#freezing#writes
        }

        @«java.lang.Override»
        public boolean trySet(int row, «java.lang.Object» value) {
          if (value instanceof «#record») {
            set(row, («#record») value);
            return true;
          }
          return false;
        }

        @«java.lang.Override»
        public void copyRow(int row, «dev.pekoe.ecs.internal.schema.Columns»<?> target, int targetRow) {#copies
        }

        @«java.lang.Override»
        public void allocate(int capacity) {#allocations
        }

        @«java.lang.Override»
        public «java.lang.Object»[] arrays() {
          return new «java.lang.Object»[] {#names};
        }

        /** Describes the record to the engine. */
        @«dev.pekoe.internal.Internal»("the service loader makes one")
        @«dev.pekoe.internal.InstalledBy»(«#record».class)
        public static final class #description extends «dev.pekoe.ecs.internal.schema.Schema»<«#record»> {
          /** For the service loader. */
          public #description() {
            super(«#record».class, "#record", #arguments);
          }

          @«java.lang.Override»
          public «dev.pekoe.ecs.internal.schema.Columns»<«#record»> newColumns() {
            return new #class();
          }
        }
      }
      """;

  String className() {
    return (packageName.isEmpty() ? "" : packageName + ".") + simpleName + "Columns";
  }

  /** The name under which the service loader finds the nested class. */
  String serviceName() {
    return className() + "$" + description();
  }

  String text() {
    Set<String> fields = whole.parts().stream().map(FieldType::field).collect(toSet());
    String marked =
        TEMPLATE
            .replace("#visibility ", isPublic && !isState ? "public " : "")
            .replace(
                "#arrays",
                each("\n  /** The #name of each row. */\n  #access #type[] #name = #empty;\n", ""))
            .replace("#reads", each("this.#name[row]", ", "))
            .replace("#freezing", whole.holdsLists() ? "\n    value = #schema.frozen(value);" : "")
            .replace("#writes", each("\n    this.#name[row] = value.#name();", ""))
            .replace(
                "#copies", each("\n    ((#class) target).#name[targetRow] = this.#name[row];", ""))
            .replace("#allocations", each("\n    this.#name = #array[capacity];", ""))
            .replace("#names", each("this.#name", ", "))
            .replace("#arguments", arguments())
            .replace("#schema", TypeNames.unlike(fields, "$SCHEMA"))
            .replace("#description", description())
            .replace("#class", simpleName + "Columns")
            .replace("#record", record);
    TypeNames names = new TypeNames(fields, neighbours, unpackaged());
    String body =
        TYPE.matcher(marked)
            .replaceAll(
                type ->
                    Matcher.quoteReplacement(
                        type.group(2).isEmpty()
                            ? names.type(type.group(1))
                            : names.owner(type.group(1)) + "."));
    return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
        + names.imports()
        + body;
  }

  /** What the schema's constructor takes after the record's name. */
  private String arguments() {
    return whole.parts().stream().allMatch(column -> column.parts().isEmpty() && !column.isRecord())
        ? isState + whole.partDescriptions()
        : whole.description() + ", " + isState;
  }

  private Set<String> unpackaged() {
    return whole.all().filter(type -> !type.hasPackage()).map(FieldType::name).collect(toSet());
  }

  private String description() {
    Set<String> words =
        whole.all().flatMap(type -> Stream.of(type.name().split("\\."))).collect(toSet());
    return TypeNames.unlike(words, "Description");
  }

  private String each(String template, String separator) {
    StringJoiner joined = new StringJoiner(separator);
    for (FieldType column : whole.parts()) {
      joined.add(
          template
              // A list that was written straight into a column could change under a snapshot.
              .replace("#access", column.holdsLists() ? "private" : "public")
              .replace("#name", column.field())
              .replace("#type", column.source())
              .replace("#empty", column.isList() ? "#array[0]" : "{}")
              .replace("#array", column.newArray()));
    }
    return joined.toString();
  }
}
