package probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Writes values as text that loses nothing. Its own calls to the JDK do not count as proven. */
final class Log {
  private static final List<String> VALUES = new ArrayList<>();
  private static Runnable listener;

  private Log() {}

  /** A line for each part, with tabs between its values. */
  static String of(Runnable onValue, Runnable... parts) {
    listener = onValue;
    List<String> lines = new ArrayList<>();
    for (Runnable part : parts) {
      VALUES.clear();
      Samples.reseed();
      try {
        part.run();
      } catch (RuntimeException e) {
        VALUES.add(Probe.STOPPED + escaped(e.toString()));
      }
      lines.add(String.join("\t", VALUES));
    }
    return String.join("\n", lines);
  }

  static void see(Object first, Object... more) {
    VALUES.add(show(first));
    listener.run();
    for (Object value : more) {
      VALUES.add(show(value));
      listener.run();
    }
  }

  /** What a call gives, or only that it threw, since messages differ. */
  static Object attempt(Supplier<?> call) {
    try {
      return call.get();
    } catch (RuntimeException e) {
      return "threw";
    }
  }

  private static String show(Object value) {
    if (value instanceof Double number) {
      return "0x" + Long.toHexString(Double.doubleToLongBits(number));
    } else if (value instanceof Float number) {
      // Widened, which shows a float that JavaScript has not rounded.
      return show(number.doubleValue());
    } else if (value instanceof Character letter) {
      return "'" + (int) letter;
    } else if (value instanceof Optional<?> optional) {
      return optional.isPresent() ? "some " + show(optional.get()) : "none";
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return show(entry.getKey()) + "=" + show(entry.getValue());
    } else if (value instanceof Map<?, ?> map) {
      return show(map.entrySet());
    } else if (value instanceof Iterable<?> all) {
      List<String> parts = new ArrayList<>();
      all.forEach(part -> parts.add(show(part)));
      return "[" + String.join(" ", parts) + "]";
    } else if (value instanceof Object[] array) {
      return show(Arrays.asList(array));
    } else if (value instanceof int[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof long[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof double[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof float[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof boolean[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof char[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof byte[] array) {
      return showEach(array.length, i -> array[i]);
    } else if (value instanceof short[] array) {
      return showEach(array.length, i -> array[i]);
    }
    return escaped(String.valueOf(value));
  }

  private static String showEach(int count, IntFunction<Object> element) {
    List<Object> all = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      all.add(element.apply(i));
    }
    return show(all);
  }

  /** A line break or half of a surrogate pair would not survive the way out of the browser. */
  private static String escaped(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      plain.append(letter >= ' ' && letter <= '~' ? String.valueOf(letter) : "\\" + (int) letter);
    }
    return plain.toString();
  }
}
