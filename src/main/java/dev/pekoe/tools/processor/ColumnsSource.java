package dev.pekoe.tools.processor;

import java.util.List;
import java.util.StringJoiner;

/** The source text of one record's column class. */
record ColumnsSource(
    String packageName,
    String simpleName,
    String record,
    boolean isPublic,
    boolean isState,
    List<Column> columns) {

  record Column(String name, String type, String kind) {}

  private static final String TEMPLATE =
      """
      #package
      /** The values of {@link #record} in one table, as an array for each field. */
      @javax.annotation.processing.Generated("dev.pekoe.tools.processor.ComponentProcessor")
      #visibility final class #class extends dev.pekoe.ecs.Columns<#record> {
        private static final dev.pekoe.ecs.Schema<#record> $SCHEMA =
            dev.pekoe.ecs.Schema.of(#record.class);
      #arrays
        private #class() {}

        /** The columns of a table that has this component. */
        public static #class of(dev.pekoe.ecs.Table table) {
          return (#class) table.columns($SCHEMA);
        }

        @Override
        public #record get(int row) {
          return new #record(#reads);
        }

        @Override
        public void set(int row, #record value) {#writes
        }

        @Override
        protected void copyRow(int row, dev.pekoe.ecs.Columns<?> target, int targetRow) {#copies
        }

        @Override
        protected void allocate(int capacity) {#allocations
        }

        @Override
        protected Object[] arrays() {
          return new Object[] {#names};
        }

        /** Describes the record to the engine. */
        @dev.pekoe.math.Internal
        public static final class Description extends dev.pekoe.ecs.Schema<#record> {
          /** For the service loader. */
          public Description() {
            super(#record.class, "#record", #state#fields);
          }

          @Override
          protected dev.pekoe.ecs.Columns<#record> newColumns() {
            return new #class();
          }
        }
      }
      """;

  String className() {
    return (packageName.isEmpty() ? "" : packageName + ".") + simpleName + "Columns";
  }

  String text() {
    return TEMPLATE
        .replace("#package", packageName.isEmpty() ? "" : "package " + packageName + ";\n")
        .replace("#visibility ", isPublic && !isState ? "public " : "")
        .replace("#state", Boolean.toString(isState))
        .replace(
            "#arrays",
            each("\n  /** The #name of each row. */\n  public #type[] #name = {};\n", ""))
        .replace("#reads", each("this.#name[row]", ", "))
        .replace("#writes", each("\n    this.#name[row] = value.#name();", ""))
        .replace("#copies", each("\n    ((#class) target).#name[targetRow] = this.#name[row];", ""))
        .replace("#allocations", each("\n    this.#name = new #type[capacity];", ""))
        .replace("#names", each("this.#name", ", "))
        .replace(
            "#fields",
            each(
                ",\n          dev.pekoe.ecs.Field.of(\"#name\", dev.pekoe.ecs.Field.Kind.#kind)",
                ""))
        .replace("#class", simpleName + "Columns")
        .replace("#record", record);
  }

  private String each(String template, String separator) {
    StringJoiner joined = new StringJoiner(separator);
    for (Column column : columns) {
      String choices = column.kind().equals("ENUM") ? ", " + column.type() + ".values()" : "";
      joined.add(
          template
              .replace("#name", column.name())
              .replace("#type", column.type())
              .replace("#kind", column.kind() + choices));
    }
    return joined.toString();
  }
}
