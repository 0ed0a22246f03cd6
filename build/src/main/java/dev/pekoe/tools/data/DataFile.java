package dev.pekoe.tools.data;

import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataUnpacker;
import dev.pekoe.data.internal.DataUnpacker.Tag;
import dev.pekoe.tools.assets.AssetFile;
import dev.pekoe.tools.maps.PackedWriter;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.project.TextFiles;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file that has been checked against a type, and packed.
 *
 * @param records where each record is in the file, in the order that unpacking makes them
 */
record DataFile(String packed, DataTypes types, List<JsonValue.Place> records) {
  /** It becomes part of the game's code, which a player downloads before anything shows. */
  private static final int LARGEST_MEGABYTES = 16;

  /** Throws a {@link BuildFailure} that names the place, if the file does not fit. */
  static DataFile read(AssetFile file, DataForm form, DataType type, DataTypes types)
      throws IOException {
    String text = textOf(file);
    PackedWriter out = new PackedWriter();
    JsonPacker json = new JsonPacker(types, out);
    if (form.isJson()) {
      json.write(JsonValue.parse(file.key(), text), type, "the file");
    } else if (form == DataForm.LINES) {
      List<String> lines = text.lines().toList();
      out.integer(Tag.LIST.ordinal());
      out.integer(lines.size());
      lines.forEach(line -> write(line, out));
    } else {
      write(text, out);
    }
    return new DataFile(out.packed(), types, json.records);
  }

  /** Makes the values with reflection. What a record's constructor throws is named by its place. */
  DataUnpacker.Unpacked unpack() {
    Iterator<JsonValue.Place> places = records.iterator();
    return DataUnpacker.unpack(
        packed,
        (number, fields) -> {
          Class<?> type = types.all().get(number);
          if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), fields.length);
          }
          return type.isEnum() ? type.getEnumConstants() : construct(type, fields, places.next());
        });
  }

  private static Object construct(
      Class<?> record, @Nullable Object[] fields, JsonValue.Place place) {
    try {
      Constructor<?> canonical =
          record.getDeclaredConstructor(
              Arrays.stream(record.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      return canonical.newInstance(fields);
    } catch (InvocationTargetException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      if (cause instanceof LinkageError error) {
        throw error;
      }
      BuildFailure failure =
          place.failure("the constructor of " + record.getSimpleName() + " threw " + cause);
      failure.initCause(cause);
      throw failure;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Every record has a canonical constructor", e);
    }
  }

  private static void write(String text, PackedWriter out) {
    out.integer(Tag.STRING.ordinal());
    out.text(text);
  }

  private static String textOf(AssetFile file) throws IOException {
    if (Files.size(file.path()) > LARGEST_MEGABYTES << 20) {
      throw new BuildFailure(
          file.key() + " is larger than the " + LARGEST_MEGABYTES + " MB that a data file may be");
    }
    String text = TextFiles.decode(Files.readAllBytes(file.path()));
    TextFiles.requireReadable(file.key(), text);
    if (text.indexOf(0) >= 0) {
      throw new BuildFailure(file.key() + " is not text. Save the file as UTF-8.");
    }
    // As with keys and a map's text, so that an accent compares equal to one in Java source.
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }
}
