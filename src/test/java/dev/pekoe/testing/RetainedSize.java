package dev.pekoe.testing;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the bytes that some objects keep alive, by following their references. Reading the heap's
 * size instead would also count whatever garbage the collector chose to leave.
 */
public final class RetainedSize {
  private static final int HEADER_BYTES = 16;
  private static final Map<Class<?>, Integer> OTHER_THAN_FOUR_BYTES =
      Map.of(
          boolean.class,
          1,
          byte.class,
          1,
          char.class,
          2,
          short.class,
          2,
          long.class,
          8,
          double.class,
          8);

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> at = type; at != null; at = at.getSuperclass()) {
            fields.addAll(List.of(at.getDeclaredFields()));
          }
          fields.removeIf(field -> Modifier.isStatic(field.getModifiers()));
          return fields;
        }
      };

  private RetainedSize() {}

  /** The bytes of the roots and all that they reach, with four bytes for a reference. */
  public static long of(Object... roots) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> queue = new ArrayDeque<>(List.of(roots));
    long bytes = 0;
    while (!queue.isEmpty()) {
      Object next = queue.pop();
      if (!(next instanceof Class<?>) && seen.add(next)) {
        bytes += HEADER_BYTES + visit(next, queue);
      }
    }
    return bytes;
  }

  private static long visit(Object object, Deque<Object> queue) {
    Class<?> type = object.getClass();
    if (type.isArray()) {
      for (Object element : object instanceof Object[] all ? all : new Object[0]) {
        offer(element, queue);
      }
      return (long) Array.getLength(object) * bytesOf(type.getComponentType());
    }
    long bytes = 0;
    for (Field field : FIELDS.get(type)) {
      bytes += bytesOf(field.getType());
      offer(field.getType().isPrimitive() ? null : read(field, object), queue);
    }
    return bytes;
  }

  private static void offer(Object object, Deque<Object> queue) {
    if (object != null) {
      queue.push(object);
    }
  }

  private static int bytesOf(Class<?> type) {
    return OTHER_THAN_FOUR_BYTES.getOrDefault(type, 4);
  }

  private static Object read(Field field, Object owner) {
    try {
      if (field.trySetAccessible()) {
        return field.get(owner);
      }
      // The JDK's collections are closed to reflection, and their spare capacity must count.
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      Object unsafe = instance.get(null);
      Object offset = type.getMethod("objectFieldOffset", Field.class).invoke(unsafe, field);
      return type.getMethod("getObject", Object.class, long.class).invoke(unsafe, owner, offset);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }
}
