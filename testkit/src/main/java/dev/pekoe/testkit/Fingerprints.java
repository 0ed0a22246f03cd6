package dev.pekoe.testkit;

import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Hashes all that an object holds, by reflection. */
final class Fingerprints {
  /** What lies further down a chain of objects is not seen. */
  private static final int MAX_DEPTH = 200;

  private final IdentityHashMap<Object, Long> known = new IdentityHashMap<>();

  private Fingerprints() {}

  /** One for each field of the game's own services, apart from transient ones. */
  static Map<Field, Long> of(World world) {
    List<Object> services = new ArrayList<>(world.services());
    services.sort(Comparator.comparing(service -> service.getClass().getName()));
    Map<Field, Long> prints = new LinkedHashMap<>();
    for (Object service : services) {
      for (Field field : isGames(service.getClass()) ? fieldsOf(service) : List.<Field>of()) {
        // A field that leads to a service is not blamed for what changes in that.
        Fingerprints walk = new Fingerprints();
        services.forEach(each -> walk.known.put(each, 0L));
        prints.merge(field, walk.print(read(field, service), 0), Long::sum);
      }
    }
    return prints;
  }

  static long ofValue(@Nullable Object value) {
    return new Fingerprints().print(value, 0);
  }

  private long print(@Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH) {
      return 0;
    } else if (value instanceof Number
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof CharSequence
        || value instanceof BitSet
        || value instanceof AtomicBoolean) {
      return value.toString().hashCode();
    } else if (value instanceof Enum<?> constant) {
      return constant.ordinal() + 1L;
    }
    Long seen = known.putIfAbsent(value, 0L);
    if (seen != null) {
      return seen;
    }
    boolean ordered = !(value instanceof Set || value instanceof Map);
    long print = 1;
    for (Object part : partsOf(value)) {
      long mixed = Long.rotateLeft((print(part, depth + 1) + 1) * 0x9e3779b97f4a7c15L, 29);
      print = (ordered ? 31 * print : print) + mixed;
    }
    known.put(value, print);
    return print;
  }

  private static Collection<? extends @Nullable Object> partsOf(Object value) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value instanceof Collection<?> collection) {
      parts.addAll(collection);
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, each) -> parts.add(Arrays.asList(key, each)));
    } else if (value instanceof int[] || value instanceof double[]) {
      parts.add(Arrays.deepHashCode(new Object[] {value}));
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        parts.add(Array.get(value, i));
      }
    } else if (value instanceof Rng || value instanceof Record || isGames(value.getClass())) {
      fieldsOf(value).forEach(field -> parts.add(read(field, value)));
    }
    return parts;
  }

  private static boolean isGames(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source != null && !source.equals(World.class.getProtectionDomain().getCodeSource());
  }

  private static List<Field> fieldsOf(Object owner) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && field.trySetAccessible()) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }
}
