package dev.pekoe.app.internal.runtime.resume;

import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import dev.pekoe.internal.bytes.ByteReader;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where each object that a snapshot can only refer to came from. A reference is the tick by which
 * the object had appeared, and its place among the objects that the world had on that tick.
 */
final class Origins {
  /** A tick on which new objects were found, and the way to reach it again. */
  static final class Origin {
    final int tick;
    final List<Object> objects;

    /** Where to run from, until it has been written. Set-up, on tick 0, needs none. */
    @Nullable Keyframe start;

    /** The start as bytes, and the origins that those refer to. */
    byte @Nullable [] bytes;

    final List<Origin> needs = new ArrayList<>();
    int lastSeenOn;

    Origin(int tick, List<Object> objects, @Nullable Keyframe start) {
      this.tick = tick;
      this.objects = objects;
      this.start = start;
      lastSeenOn = tick;
    }
  }

  private record Place(Origin origin, int number) {}

  /** Oldest first, starting with set-up. */
  private final List<Origin> all = new ArrayList<>();

  private final IdentityHashMap<Object, Place> places = new IdentityHashMap<>();

  /** For the objects that set-up made. */
  Origins(List<Object> objects) {
    add(new Origin(0, objects, null));
  }

  /** Notes the objects that the world has on a tick, which can be reached from {@code start}. */
  void see(List<Object> objects, int tick, @Nullable Keyframe start) {
    if (!knowsAll(objects) && start != null) {
      add(new Origin(tick, objects, start));
    }
    for (Object object : objects) {
      Place place = places.get(object);
      if (place != null) {
        place.origin.lastSeenOn = tick;
      }
    }
  }

  void add(Origin origin) {
    all.add(origin);
    for (int i = 0; i < origin.objects.size(); i++) {
      if (!places.containsKey(origin.objects.get(i))) {
        places.put(origin.objects.get(i), new Place(origin, i));
      }
    }
  }

  boolean knowsAll(List<Object> objects) {
    for (Object object : objects) {
      if (!places.containsKey(object)) {
        return false;
      }
    }
    return true;
  }

  /** An output whose references add their origins, other than set-up, to a list. */
  StateOutput outputFor(List<Origin> needs) {
    return new StateOutput(
        (object, bytes) -> {
          Place place = places.get(object);
          if (place == null) {
            throw new IllegalStateException("A snapshot holds an object of unknown origin");
          } else if (place.origin.tick > 0 && !needs.contains(place.origin)) {
            needs.add(place.origin);
          }
          bytes.number(place.origin.tick).number(place.number);
        });
  }

  /** An input whose references add their origins, other than set-up, to a list. */
  StateInput inputFor(byte[] written, List<Origin> needs) {
    return new StateInput(
        new ByteReader(written, 0, written.length),
        bytes -> {
          Origin origin = onTick(bytes.number());
          if (origin.tick > 0 && !needs.contains(origin)) {
            needs.add(origin);
          }
          return origin.objects.get(bytes.number());
        });
  }

  private Origin onTick(int tick) {
    for (Origin origin : all) {
      if (origin.tick == tick) {
        return origin;
      }
    }
    throw new IllegalArgumentException("A snapshot refers to an origin that it lacks");
  }

  /** Forgets the origins that were last seen before a tick, except set-up and those in a list. */
  void forgetBefore(int tick, List<Origin> spared) {
    List<Origin> before = new ArrayList<>(all);
    all.clear();
    places.clear();
    for (Origin origin : before) {
      if (origin.tick == 0 || origin.lastSeenOn >= tick || spared.contains(origin)) {
        add(origin);
      }
    }
  }
}
