package dev.pekoe.web.internal.console;

import dev.pekoe.app.internal.runtime.edit.Editor;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Converts between JavaScript values and the plain Java ones that the editor works with. */
public final class JsValues {
  /** Deeper than any record. An object that contains itself would have no end. */
  private static final int MOST_LEVELS = 24;

  private JsValues() {}

  public static JSMapLike<JSObject> object() {
    return JSObjects.create();
  }

  public static @Nullable JSObject fromJava(@Nullable Object value) {
    if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    } else if (value instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    } else if (value instanceof List<?> list) {
      JSArray<JSObject> elements = new JSArray<>();
      for (Object element : list) {
        elements.push(fromJava(element));
      }
      return elements;
    } else if (value instanceof Map<?, ?> map) {
      return fromFields(map);
    }
    return value == null ? null : JSString.valueOf((String) value);
  }

  public static JSObject fromRecord(Object record) {
    return fromFields(Editor.fieldsOf(record));
  }

  private static JSObject fromFields(Map<?, ?> values) {
    JSMapLike<JSObject> fields = object();
    values.forEach((name, value) -> fields.set((String) name, fromJava(value)));
    return fields;
  }

  public static double number(JSObject value, String name) {
    if (!kindOf(value).equals("number")) {
      throw new IllegalArgumentException(name + " must be a number, but is " + kindOf(value));
    }
    return ((JSNumber) value).doubleValue();
  }

  public static String text(JSObject value, String name) {
    if (!kindOf(value).equals("string")) {
      throw new IllegalArgumentException(name + " must be text, but is " + kindOf(value));
    }
    return ((JSString) value).stringValue();
  }

  public static int count(JSObject value, String name) {
    double number = number(value, name);
    if (number < 0 || Maths.floor(number) != number) {
      throw new IllegalArgumentException(
          name + " must be a whole number from 0 to 2,147,483,647, but is " + number);
    }
    return Maths.floor(number);
  }

  /**
   * Reads {@code {Position: {x: 1, y: 2}, Player: {}}}. An id, as entities() gives it, is passed
   * over.
   */
  public static Map<String, Map<String, @Nullable Object>> components(JSObject value) {
    Map<String, Map<String, @Nullable Object>> components = new LinkedHashMap<>();
    for (String name : keys(value, "The components")) {
      if (!name.equals("id")) {
        components.put(name, toFields(member(value, name), name, 0));
      }
    }
    return components;
  }

  /** A plain value as one line of JSON. */
  public static String toJson(@Nullable Object value) {
    return stringify(fromJava(value));
  }

  public static @Nullable Object fromJson(String text, String path) {
    if (!isJson(text)) {
      throw new IllegalArgumentException(
          path + " must be JSON, such as [1, 2] or {\"name\": \"text\"}");
    }
    return toJava(parseJson(text), path, 0);
  }

  private static Map<String, @Nullable Object> toFields(JSObject object, String path, int level) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (String field : keys(object, path)) {
      values.put(field, toJava(member(object, field), path + "." + field, level + 1));
    }
    return values;
  }

  private static List<@Nullable Object> toList(JSObject array, String path, int level) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int i = 0; i < ((JSArray<?>) array).getLength(); i++) {
      elements.add(toJava(member(array, Integer.toString(i)), path + "[" + i + "]", level + 1));
    }
    return elements;
  }

  private static @Nullable Object toJava(JSObject value, String path, int level) {
    if (level > MOST_LEVELS) {
      throw new IllegalArgumentException(path + " is nested too deeply, or contains itself");
    }
    return switch (kindOf(value)) {
      case "number" -> ((JSNumber) value).doubleValue();
      case "boolean" -> ((JSBoolean) value).booleanValue();
      case "string" -> ((JSString) value).stringValue();
      case "bigint" -> digitsOf(value);
      case "null" -> null;
      case "an array" -> toList(value, path, level);
      case "object" -> toFields(value, path, level);
      default ->
          throw new IllegalArgumentException(
              path
                  + " must be a number, a boolean, text, an array or an object, but is "
                  + kindOf(value));
    };
  }

  private static String[] keys(JSObject value, String name) {
    if (!kindOf(value).equals("object")) {
      throw new IllegalArgumentException(name + " must be an object, but is " + kindOf(value));
    }
    return JSObjects.keys(value);
  }

  @JSBody(
      params = {"object", "name"},
      script = "return object[name];")
  private static native JSObject member(JSObject object, String name);

  @JSBody(
      params = "value",
      script = "return value === null ? 'null' : Array.isArray(value) ? 'an array' : typeof value;")
  private static native String kindOf(JSObject value);

  @JSBody(params = "value", script = "return String(value);")
  private static native String digitsOf(JSObject value);

  @JSBody(params = "value", script = "return JSON.stringify(value);")
  private static native String stringify(@Nullable JSObject value);

  @JSBody(params = "text", script = "return JSON.parse(text);")
  private static native JSObject parseJson(String text);

  @JSBody(
      params = "text",
      script = "try { JSON.parse(text); return true; } catch (e) { return false; }")
  private static native boolean isJson(String text);

  /** A number as JavaScript prints it, which reads back as the same number. */
  @JSBody(params = "value", script = "return String(value);")
  public static native String print(double value);

  /** NaN if the text is not a number. */
  @JSBody(params = "text", script = "return text.trim() === '' ? NaN : Number(text);")
  public static native double parse(String text);
}
