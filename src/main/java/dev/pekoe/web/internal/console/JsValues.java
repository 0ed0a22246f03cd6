package dev.pekoe.web.internal.console;

import dev.pekoe.app.internal.edit.Editor;
import dev.pekoe.math.Maths;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Converts between JavaScript values and the plain Java ones that the editor works with. */
public final class JsValues {
  private JsValues() {}

  public static JSMapLike<JSObject> object() {
    return JSObjects.create();
  }

  public static @Nullable JSObject fromJava(@Nullable Object value) {
    if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    } else if (value instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    }
    return value == null ? null : JSString.valueOf(value.toString());
  }

  public static JSObject fromRecord(Object record) {
    JSMapLike<JSObject> fields = object();
    Editor.fieldsOf(record).forEach((name, value) -> fields.set(name, fromJava(value)));
    return fields;
  }

  public static double number(JSObject value, String name) {
    if (!kindOf(value).equals("number")) {
      throw new IllegalArgumentException(name + " must be a number, but is " + kindOf(value));
    }
    return ((JSNumber) value).doubleValue();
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
        JSObject fields = member(value, name);
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (String field : keys(fields, name)) {
          values.put(field, toJava(member(fields, field), name + "." + field));
        }
        components.put(name, values);
      }
    }
    return components;
  }

  private static @Nullable Object toJava(JSObject value, String path) {
    return switch (kindOf(value)) {
      case "number" -> ((JSNumber) value).doubleValue();
      case "boolean" -> ((JSBoolean) value).booleanValue();
      case "string" -> ((JSString) value).stringValue();
      case "null" -> null;
      default ->
          throw new IllegalArgumentException(
              path + " must be a number, a boolean or text, but is " + kindOf(value));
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

  /** A number as JavaScript prints it, which reads back as the same number. */
  @JSBody(params = "value", script = "return String(value);")
  public static native String print(double value);

  /** NaN if the text is not a number. */
  @JSBody(params = "text", script = "return text.trim() === '' ? NaN : Number(text);")
  public static native double parse(String text);
}
