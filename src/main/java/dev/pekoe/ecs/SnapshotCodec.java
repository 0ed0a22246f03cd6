package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.ArrayCodec;
import dev.pekoe.ecs.internal.state.BufferCodec;
import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.SavedArray;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the snapshots of one world as bytes, and reads them into a world that the same build has
 * set up in the same way. The moments that a snapshot holds come first, and then the snapshot.
 *
 * @hidden
 */
@Internal("a saved run, in app, goes on from a stored snapshot")
public final class SnapshotCodec {
  private final World world;
  private final List<BufferCodec> services = new ArrayList<>();

  /** For a world that has been set up. */
  public SnapshotCodec(World world) {
    this.world = world;
    world.resources.stateful.forEach(service -> services.add(new BufferCodec(service)));
  }

  /**
   * The objects that {@link #steps} would write as {@linkplain StateOutput#reference references}.
   * The order depends only on the snapshot's state.
   */
  public List<Object> referencesIn(Snapshot snapshot, boolean withRewind) {
    List<Object> found = new ArrayList<>();
    StateOutput out = new StateOutput((object, bytes) -> found.add(object));
    for (Snapshot part : partsOf(snapshot, withRewind)) {
      for (int i = 0; i < services.size(); i++) {
        StateBuffer buffer = part.services[i];
        if (buffer != null) {
          services.get(i).writeKept(buffer, out);
        }
      }
    }
    return found;
  }

  /**
   * The steps that write a snapshot when they are run in order. Each is short, and a snapshot never
   * changes, so the caller can spread them over many frames.
   *
   * @param withRewind whether to write the moments of a rewind buffer, or only their count
   */
  public List<Runnable> steps(Snapshot snapshot, boolean withRewind, StateOutput out) {
    List<Snapshot> parts = partsOf(snapshot, withRewind);
    Map<Snapshot, Integer> numbers = new HashMap<>();
    List<Runnable> steps = new ArrayList<>();
    steps.add(() -> out.bytes.number(parts.size()));
    for (int number = 0; number < parts.size(); number++) {
      Snapshot part = parts.get(number);
      numbers.put(part, number);
      steps.add(() -> writeHead(part, out));
      for (SavedTable table : part.tables) {
        addSteps(table, steps, out);
      }
      steps.add(() -> writeServices(part, numbers, out));
    }
    return steps;
  }

  /** Reads what the steps wrote. The world stays as it is. */
  public Snapshot read(StateInput in) {
    List<Snapshot> parts = new ArrayList<>();
    for (int left = in.bytes.number(); left > 0; left--) {
      parts.add(readPart(parts, in));
    }
    return parts.get(parts.size() - 1);
  }

  private static List<Snapshot> partsOf(Snapshot snapshot, boolean withRewind) {
    List<Snapshot> parts = new ArrayList<>();
    for (StateBuffer buffer : snapshot.services) {
      if (buffer != null) {
        parts.addAll(BufferCodec.momentsOf(buffer, withRewind));
      }
    }
    parts.add(snapshot);
    return parts;
  }

  private static void writeHead(Snapshot snapshot, StateOutput out) {
    out.bytes.number(snapshot.tick()).number(snapshot.alive).number(snapshot.random.length);
    for (int word : snapshot.random) {
      out.bytes.number(word);
    }
    ArrayCodec.write(snapshot.generations, null, out);
    ArrayCodec.write(snapshot.free, null, out);
    writeSchemas(snapshot.records, out);
    for (Schema<?> schema : snapshot.records) {
      writeState(schema, snapshot.states[schema.id], out);
    }
    out.bytes.number(snapshot.tables.size());
  }

  private static <T> void writeState(Schema<T> schema, @Nullable State state, StateOutput out) {
    out.writeBoolean(state != null);
    if (state != null) {
      FieldCodec.writeAll(schema.fields(), schema.valuesOf(schema.type().cast(state)), out);
    }
  }

  private static void addSteps(SavedTable saved, List<Runnable> steps, StateOutput out) {
    Schema<?>[] schemas = saved.table.schemas;
    steps.add(
        () -> {
          writeSchemas(Arrays.asList(schemas), out);
          ArrayCodec.write(saved.indexes, null, out);
        });
    for (int i = 0; i < schemas.length; i++) {
      List<Field> fields = schemas[i].fields();
      SavedArray[] arrays = saved.arrays[i];
      steps.add(
          () -> {
            for (int field = 0; field < arrays.length; field++) {
              ArrayCodec.write(arrays[field], new FieldCodec(fields.get(field)), out);
            }
          });
    }
  }

  private void writeServices(Snapshot snapshot, Map<Snapshot, Integer> moments, StateOutput out) {
    for (int i = 0; i < services.size(); i++) {
      StateBuffer buffer = snapshot.services[i];
      out.writeBoolean(buffer != null);
      if (buffer != null) {
        services.get(i).write(buffer, moments, out);
      }
    }
  }

  /** By name, since the WebAssembly and JavaScript builds need not number records alike. */
  private static void writeSchemas(List<Schema<?>> schemas, StateOutput out) {
    out.bytes.number(schemas.size());
    for (Schema<?> schema : schemas) {
      if (out.isFirstUse(schema)) {
        out.bytes.text(schema.qualifiedName());
      }
    }
  }

  private static List<Schema<?>> readSchemas(StateInput in) {
    List<Schema<?>> schemas = new ArrayList<>();
    for (int left = in.bytes.number(); left > 0; left--) {
      Object schema = in.readShared(() -> schemaNamed(in.bytes.text(in.bytes.left(), "a name")));
      schemas.add((Schema<?>) Objects.requireNonNull(schema));
    }
    return schemas;
  }

  private static Schema<?> schemaNamed(String name) {
    for (Schema<?> schema : Schema.all()) {
      if (schema.qualifiedName().equals(name)) {
        return schema;
      }
    }
    throw new IllegalArgumentException("This build has no record " + name);
  }

  private Snapshot readPart(List<Snapshot> moments, StateInput in) {
    MemoryTally tally = new MemoryTally();
    int tick = in.bytes.number();
    int alive = in.bytes.number();
    int[] random = new int[in.bytes.number()];
    for (int i = 0; i < random.length; i++) {
      random[i] = in.bytes.number();
    }
    SavedArray generations = ArrayCodec.read(new int[0], null, in, tally);
    SavedArray free = ArrayCodec.read(new int[0], null, in, tally);
    Snapshot snapshot =
        new Snapshot(world, tick, random, alive, generations, free, readSchemas(in), tally);
    for (Schema<?> schema : snapshot.records) {
      if (in.readBoolean()) {
        Object state = schema.create(FieldCodec.readAll(schema.fields(), in));
        snapshot.states[schema.id] = (State) schema.frozen(state);
      }
    }
    for (int left = in.bytes.number(); left > 0; left--) {
      SavedTable table = readTable(in, tally);
      snapshot.tables.add(table);
      snapshot.occupied.add(table.table);
    }
    for (int i = 0; i < services.size(); i++) {
      snapshot.services[i] = in.readBoolean() ? services.get(i).read(moments, in, tally) : null;
    }
    return snapshot;
  }

  private SavedTable readTable(StateInput in, MemoryTally tally) {
    Table table = world.storage.tables.findOrAdd(readSchemas(in));
    SavedArray indexes = ArrayCodec.read(new int[0], null, in, tally);
    SavedArray[][] arrays = new SavedArray[table.schemas.length][];
    for (int i = 0; i < arrays.length; i++) {
      Columns<?> empty = table.schemas[i].newColumns();
      empty.allocate(0);
      Object[] like = empty.arrays();
      arrays[i] = new SavedArray[like.length];
      for (int field = 0; field < like.length; field++) {
        FieldCodec elements = new FieldCodec(table.schemas[i].fields().get(field));
        arrays[i][field] = ArrayCodec.read(like[field], elements, in, tally);
      }
    }
    return new SavedTable(table, indexes, arrays);
  }
}
