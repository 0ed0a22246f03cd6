package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The components that are waiting to be added to entities, in an annex for each type. Adds tend to
 * come in runs of one type, so a value is first offered to the columns of the previous one.
 */
final class AddedValues {
  private final Tables tables;
  private final ComponentOrder componentOrder;
  private final @Nullable Table[] bySchema = new Table[Schema.all().size()];

  /** The annex that the last value was written to. */
  Table annex;

  /** The type of the last value. */
  @SuppressWarnings("NullAway.Init") // It is read only after a write.
  Schema<?> schema;

  @Nullable Columns<?> columns;

  AddedValues(Tables tables, ComponentOrder componentOrder) {
    this.tables = tables;
    this.componentOrder = componentOrder;
    annex = tables.bare;
  }

  /** Writes a value after the last row of its type's annex, without yet claiming that row. */
  void write(Component value) {
    if (columns == null || !annex.hasSpareRow() || !columns.trySet(annex.size, value)) {
      writeFirst(value);
    }
  }

  private void writeFirst(Component value) {
    schema = Schema.ofValue(value);
    annex = annexOf(schema);
    annex.reserve(1);
    columns = null;
    annex.columns[0].setAny(annex.size, value);
    columns = annex.columns[0];
    componentOrder.note(schema);
  }

  Table annexOf(Schema<?> type) {
    Table found = bySchema[type.id];
    if (found == null) {
      found = tables.newAnnex(tables.toggle(tables.bare, type));
      bySchema[type.id] = found;
    }
    return found;
  }

  /** Makes the next write look up its annex and note its type again. */
  void forgetPrevious() {
    columns = null;
  }

  /** Call this when the empty tables have been dropped. */
  void forgetAnnexes() {
    forgetPrevious();
    Arrays.fill(bySchema, null);
  }
}
