package dev.pekoe.tools.check;

import dev.pekoe.app.Game;
import dev.pekoe.tools.check.flow.Access;
import dev.pekoe.tools.check.flow.Classes;
import dev.pekoe.tools.check.flow.Heap;
import dev.pekoe.tools.check.flow.HeapObject;
import dev.pekoe.tools.check.flow.Location;
import dev.pekoe.tools.check.flow.Member;
import dev.pekoe.tools.check.flow.Step;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;

/** Names a location, and the line that changes it, as the game's author knows them. */
final class FieldNames {
  private final Rules rules;
  private final Heap heap;

  /** For each object, the game's own field that leads to it. */
  private final Map<HeapObject, Location> holders = new HashMap<>();

  FieldNames(Rules rules) {
    this.rules = rules;
    heap = rules.program.heap;
    for (Location location : heap.locations()) {
      if (isOwnField(location)) {
        rules.reach(
            location,
            inner -> (!isOwnField(inner) || inner.equals(location)) && hold(inner, location));
      }
    }
  }

  private boolean isOwnField(Location location) {
    return location.field != null
        && rules.classes.isOwn(location.field.owner())
        && (location.field.node().access & Opcodes.ACC_SYNTHETIC) == 0;
  }

  private boolean hold(Location inner, Location field) {
    inner.values.objects().forEach(object -> holders.putIfAbsent(object, field));
    return true;
  }

  /** The field that an author would know a location by: a vector's own, and not its {@code x}. */
  private Location named(Location location) {
    boolean standsAlone =
        location.holder == null
            || heap.services().contains(location.holder)
            || rules.classes.isA(location.holder.type, Game.class);
    return standsAlone ? location : holders.getOrDefault(location.holder, location);
  }

  /** The line that writes, or else the one that asks the named field's object to. */
  String place(Access write) {
    Step step = write.step();
    HeapObject holder = write.location().holder;
    while (holder != null
        && !named(write.location()).equals(write.location())
        && rules.classes.isA(/* name= */ holder.type, /* type= */ step.body().type.name)
        && step.activation().cause != null) {
      step = step.activation().cause;
    }
    return rules.ownStep(step).place();
  }

  /** Such as "the field Tank.kills". */
  String of(Location location) {
    Classes.Field field = named(location).field;
    if (field != null && (location.holder == null || rules.classes.isOwn(field.owner()))) {
      return of(field);
    }
    return byPlace(Objects.requireNonNull(location.holder));
  }

  /** The field that holds an object, or else the line that makes it. */
  String of(HeapObject object) {
    Location holder = holders.get(object);
    return holder == null ? byPlace(object) : of(Objects.requireNonNull(holder.field));
  }

  private static String of(Classes.Field field) {
    String owner = Member.simple(field.owner().name).replace('$', '.');
    return "the field " + owner + "." + field.node().name;
  }

  private String byPlace(HeapObject object) {
    return "the "
        + (object.type.startsWith("[") ? "array" : Member.simple(object.type))
        + " from "
        + rules.ownStep(Objects.requireNonNull(object.madeAt)).place();
  }
}
