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
 * so rules may call these at any time, and get the same values on every runtime. Write the type as
 * a class literal, since that is how the build knows what a file must hold.
 */
public final class Data {
  private record Request(String key, Class<?> type, DataForm form) {}

  private static final Map<Request, Object> REMEMBERED = forAnyThread();

  private Data() {}

  /** A JSON file as one record, as in {@code json("assets/rules.json", Rules.class)}. */
  public static <T> T json(String key, Class<T> type) {
    return cast(read(key, type, DataForm.VALUE));
  }

  /** A JSON file that is an array, as a list that cannot be changed. */
  public static <T> List<T> jsonList(String key, Class<T> type) {
    return cast(read(key, type, DataForm.LIST));
  }

  /** A JSON file that is an object, as a new map of its members in the order of the file. */
  @SuppressWarnings("NonApiType") // The type tells the determinism check that the order is fixed.
  @DeterminismExempt("the map that it copies is in the order of the file")
  public static <T> LinkedHashMap<String, T> jsonMap(String key, Class<T> type) {
    Map<String, T> members = cast(read(key, type, DataForm.MAP));
    return new LinkedHashMap<>(members);
  }

  /** A text file, without a byte order mark, and with each line end as {@code \n}. */
  public static String text(String key) {
    return cast(read(key, String.class, DataForm.TEXT));
  }

  /** The lines of a text file, without their ends. Empty lines are kept. */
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
