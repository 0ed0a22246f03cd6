package dev.pekoe.app.internal.runtime.edit;

import dev.pekoe.app.Session;
import dev.pekoe.collision.Collisions;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Relations;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Edits a session by the names of records and fields, for the console and the inspector. Values are
 * numbers, booleans, strings, null, or lists and maps of those. Everything is checked first, so a
 * refused edit changes nothing.
 */
@DeterminismExempt("it only reads and checks input; the edits that it records are plain values")
public final class Editor {
  private final Session session;
  private final World world;

  /** An editor of one session. */
  public Editor(Session session) {
    this.session = session;
    world = session.world();
  }

  /** Spawns an entity from the fields of each component, and returns it. */
  public Entity spawn(Map<String, Map<String, @Nullable Object>> components) {
    Component[] records = build(components, List.of(), "the new entity");
    Entity[] spawned = new Entity[1];
    session.edit(edited -> spawned[0] = edited.spawn(records));
    return spawned[0];
  }

  /** Sets some fields of components that an entity has, or adds whole ones that it lacks. */
  public void set(double id, Map<String, Map<String, @Nullable Object>> components) {
    Entity entity = living(id);
    Component[] records = build(components, world.componentsOf(entity), entity.toString());
    Relations relations = world.relations();
    if (relations != null) {
      relations.check(entity, List.of(records));
    }
    session.edit(
        edited -> {
          for (Component record : records) {
            edited.add(entity, record);
          }
        });
  }

  /** Despawns an entity. */
  public void despawn(double id) {
    Entity entity = living(id);
    session.edit(edited -> edited.despawn(entity));
  }

  /** Sets some fields of a state record. */
  public void setState(Class<? extends State> type, Map<String, @Nullable Object> fields) {
    State present = world.state(type);
    State changed = create(Schema.ofValue(present), fields, present);
    session.edit(edited -> edited.setState(changed));
  }

  /** The fields of a record by name, in the form that edits take. */
  public static Map<String, @Nullable Object> fieldsOf(Object record) {
    Schema<Object> schema = Schema.ofValue(record);
    return PlainValues.writeAll(schema.fields(), schema.valuesOf(record));
  }

  private Entity living(double id) {
    Entity entity = Entity.withId(id);
    if (entity.id() != id || !world.isAlive(entity)) {
      throw new IllegalArgumentException(
          id >= 0 && entity.id() == id
              ? "There is no living " + entity
              : id + " is not an entity id");
    }
    return entity;
  }

  private Component[] build(
      Map<String, Map<String, @Nullable Object>> components,
      List<Component> present,
      String owner) {
    List<Component> records = new ArrayList<>();
    for (Map.Entry<String, Map<String, @Nullable Object>> entry : components.entrySet()) {
      Object old = null;
      for (Component component : present) {
        old = Schema.ofValue(component).name().equals(entry.getKey()) ? component : old;
      }
      Schema<?> schema = old == null ? named(entry.getKey()) : Schema.ofValue(old);
      records.add((Component) create(schema, entry.getValue(), old));
    }
    List<Component> result = new ArrayList<>(present);
    result.removeIf(old -> components.containsKey(Schema.ofValue(old).name()));
    result.addAll(records);
    Collisions.check(owner, result);
    return records.toArray(new Component[0]);
  }

  /** Two games may use one name, so the running game's own package goes first. */
  private Schema<?> named(String name) {
    String game = session.game().getClass().getName();
    String home = game.substring(0, game.lastIndexOf('.') + 1);
    Schema<?> found = null;
    for (Schema<?> schema : Schema.all()) {
      if (!schema.isState()
          && schema.name().equals(name)
          && (found == null || schema.qualifiedName().startsWith(home))) {
        found = schema;
      }
    }
    if (found == null) {
      throw new IllegalArgumentException("There is no component named " + Numerals.quoted(name));
    }
    return found;
  }

  private static <T> T create(
      Schema<T> schema, Map<String, @Nullable Object> given, @Nullable Object old) {
    @Nullable Object[] before = old == null ? null : schema.valuesOf(schema.type().cast(old));
    return schema.create(PlainValues.readAll(schema.fields(), given, before, schema.name()));
  }
}
