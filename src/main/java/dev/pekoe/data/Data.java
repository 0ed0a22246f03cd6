package dev.pekoe.data;

import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataUnpacker.Unpacked;
import dev.pekoe.data.internal.PackedData;
import dev.pekoe.math.DeterminismExempt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads the data files in {@code assets/}. The build checks them and compiles them into the game,
 * so systems may call these methods at any time, and get the same values on every runtime. Pass the
 * type as a class literal, because that is how the build knows what a file must contain.
 */
public final class Data {
  private record Request(String key, Class<?> type, DataForm form) {}

  private static final Map<Request, Object> REMEMBERED = forAnyThread();

  private Data() {}

  /** Reads a JSON file as a record, as in {@code json("assets/rules.json", Rules.class)}. */
  public static <T> T json(String key, Class<T> type) {
    return cast(read(key, type, DataForm.VALUE));
  }

  /** Reads a JSON file that contains an array, as an unmodifiable list. */
  public static <T> List<T> jsonList(String key, Class<T> type) {
    return cast(read(key, type, DataForm.LIST));
  }

  /**
   * Reads a JSON file that contains an object, as a new map with the members in the file's order.
   */
  @SuppressWarnings("NonApiType") // The type tells the determinism check that the order is fixed.
  @DeterminismExempt("the map that it copies is in the order of the file")
  public static <T> LinkedHashMap<String, T> jsonMap(String key, Class<T> type) {
    Map<String, T> members = cast(read(key, type, DataForm.MAP));
    return new LinkedHashMap<>(members);
  }

  /** Reads a text file. Any byte order mark is removed, and line endings become {@code \n}. */
  public static String text(String key) {
    return cast(read(key, String.class, DataForm.TEXT));
  }

  /** Reads the lines of a text file, without their line endings. Empty lines are kept. */
  public static List<String> lines(String key) {
    return cast(read(key, String.class, DataForm.LINES));
  }

  @DeterminismExempt("only values that cannot change are remembered, and the map is never walked")
  private static Object read(String key, Class<?> type, DataForm form) {
    Request request = new Request(key, type, form);
    Object value = REMEMBERED.get(request);
    if (value == null) {
      Unpacked unpacked = PackedData.read(key, type, form);
      value = unpacked.value();
      if (unpacked.immutable()) {
        REMEMBERED.put(request, value);
      }
    }
    return value;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The build checked the file.
  private static <T> T cast(Object value) {
    return (T) value;
  }

  @DeterminismExempt("tests read files from several threads, and the map is never walked")
  private static Map<Request, Object> forAnyThread() {
    return new ConcurrentHashMap<>();
  }
}
