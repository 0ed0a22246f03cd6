package dev.pekoe.tools.processor;

import static java.util.stream.Collectors.toSet;

import java.util.List;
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
    List<Column> columns,
    Set<String> neighbours) {

  record Column(String name, String type, String kind, boolean hasPackage) {}

  /** Marks a type as «a.B», or as «a.B.» before a static member, for {@link TypeNames}. */
  private static final Pattern TYPE = Pattern.compile("«([^»]+?)(\\.?)»");

  private static final String TEMPLATE =
      """
      /** The values of {@link «#record»} in one table, as an array for each field. */
      @«javax.annotation.processing.Generated»("dev.pekoe.tools.processor.ComponentProcessor")
      @«java.lang.SuppressWarnings»("static")
      #visibility final class #class extends «dev.pekoe.ecs.Columns»<«#record»> {
        private static final «dev.pekoe.ecs.Schema»<«#record»> #schema =
            «dev.pekoe.ecs.Schema.»of(«#record».class);
      #arrays
        private #class() {}

        /** The columns of a table that has this component. */
        public static #class of(«dev.pekoe.ecs.Table» table) {
          return (#class) table.columns(#schema);
        }

        @«java.lang.Override»
        public «#record» get(int row) {
          return new «#record»(#reads);
        }

        @«java.lang.Override»
        public void set(int row, «#record» value) {#writes
        }

        @«java.lang.Override»
        protected void copyRow(int row, «dev.pekoe.ecs.Columns»<?> target, int targetRow) {#copies
        }

        @«java.lang.Override»
        protected void allocate(int capacity) {#allocations
        }

        @«java.lang.Override»
        protected «java.lang.Object»[] arrays() {
          return new «java.lang.Object»[] {#names};
        }

        /** Describes the record to the engine. */
        @«dev.pekoe.math.Internal»("the service loader makes one")
        public static final class #description extends «dev.pekoe.ecs.Schema»<«#record»> {
          /** For the service loader. */
          public #description() {
            super(«#record».class, "#record", #state#fields);
          }

          @«java.lang.Override»
          protected «dev.pekoe.ecs.Columns»<«#record»> newColumns() {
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
    Set<String> fields = columns.stream().map(Column::name).collect(toSet());
    String marked =
        TEMPLATE
            .replace("#visibility ", isPublic && !isState ? "public " : "")
            .replace("#state", Boolean.toString(isState))
            .replace(
                "#arrays",
                each("\n  /** The #name of each row. */\n  public «#type»[] #name = {};\n", ""))
            .replace("#reads", each("this.#name[row]", ", "))
            .replace("#writes", each("\n    this.#name[row] = value.#name();", ""))
            .replace(
                "#copies", each("\n    ((#class) target).#name[targetRow] = this.#name[row];", ""))
            .replace("#allocations", each("\n    this.#name = new «#type»[capacity];", ""))
            .replace("#names", each("this.#name", ", "))
            .replace(
                "#fields",
                each(
                    ",\n"
                        + "          «dev.pekoe.ecs.Field.»of(\"#name\","
                        + " «dev.pekoe.ecs.Field.Kind.»#kind)",
                    ""))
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

  private Set<String> unpackaged() {
    return Stream.concat(
            Stream.of(record).filter(own -> packageName.isEmpty()),
            columns.stream().filter(column -> !column.hasPackage()).map(Column::type))
        .collect(toSet());
  }

  private String description() {
    Set<String> words =
        Stream.concat(Stream.of(record), columns.stream().map(Column::type))
            .flatMap(type -> Stream.of(type.split("\\.")))
            .collect(toSet());
    return TypeNames.unlike(words, "Description");
  }

  private String each(String template, String separator) {
    StringJoiner joined = new StringJoiner(separator);
    for (Column column : columns) {
      String choices = column.kind().equals("ENUM") ? ", «" + column.type() + ".»values()" : "";
      joined.add(
          template
              .replace("#name", column.name())
              .replace("#type", column.type())
              .replace("#kind", column.kind() + choices));
    }
    return joined.toString();
  }
}
