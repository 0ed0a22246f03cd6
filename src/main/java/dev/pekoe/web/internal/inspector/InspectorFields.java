package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.internal.runtime.edit.Editor;
import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Records as editable cards. A field follows the world, except while it is being typed in. */
final class InspectorFields {
  private static final double SHOWN_PRECISION = 1000;

  private final HTMLElement element;
  private final BiConsumer<Object, Map<String, @Nullable Object>> edit;
  private final List<Schema<?>> schemas = new ArrayList<>();
  private final List<HTMLInputElement> inputs = new ArrayList<>();
  private List<?> records = List.of();

  /** {@code edit} gets the record as it is, and the one field that is to change. */
  InspectorFields(HTMLElement parent, BiConsumer<Object, Map<String, @Nullable Object>> edit) {
    element = Dom.add(parent, "div", "records");
    this.edit = edit;
  }

  void show(List<?> present) {
    List<Schema<?>> wanted = new ArrayList<>();
    present.forEach(record -> wanted.add(Schema.ofValue(record)));
    if (!wanted.equals(schemas)) {
      // Removing a field that is being typed in sends a last change, which must find nothing.
      records = List.of();
      Dom.clear(element);
      schemas.clear();
      schemas.addAll(wanted);
      inputs.clear();
      for (int i = 0; i < schemas.size(); i++) {
        addCard(i);
      }
    }
    records = present;
    int next = 0;
    for (Object record : present) {
      for (Object value : Editor.fieldsOf(record).values()) {
        HTMLInputElement input = inputs.get(next++);
        if (value instanceof Boolean flag) {
          input.setChecked(flag);
        } else if (!Dom.hasFocus(input)) {
          input.setValue(text(value));
        }
      }
    }
  }

  static String text(@Nullable Object value) {
    if (value instanceof Double number) {
      double rounded = Math.floor(number * SHOWN_PRECISION + 0.5) / SHOWN_PRECISION;
      return JsValues.print(rounded == 0 || Math.abs(number) > 1e9 ? number : rounded);
    }
    if (value instanceof List || value instanceof Map) {
      return JsValues.toJson(value);
    }
    return value == null ? "" : value.toString();
  }

  private void addCard(int number) {
    Schema<?> schema = schemas.get(number);
    HTMLElement card = Dom.add(element, "section", schema.fields().isEmpty() ? "tag" : "");
    Dom.add(card, "h3", "", schema.name());
    for (Field field : schema.fields()) {
      boolean wide =
          field.kind() == Field.Kind.STRING
              || field.kind() == Field.Kind.LONG
              || field.composite() != null;
      HTMLElement label = Dom.add(card, "label", wide ? "wide" : "");
      Dom.add(label, "span", "", field.name());
      HTMLInputElement input =
          (HTMLInputElement)
              Dom.add(label, field.kind() == Field.Kind.ENUM ? "select" : "input", "");
      field.choices().forEach(choice -> Dom.add(input, "option", "", choice.name()));
      input.setAttribute("aria-label", schema.name() + "." + field.name());
      if (field.kind() == Field.Kind.BOOLEAN) {
        input.setType("checkbox");
      }
      inputs.add(input);
      HTMLElement problem = Dom.add(card, "p", "problem");
      Dom.cancelOnEscape(input, () -> Dom.clear(problem));
      Dom.on(input, "change", () -> commit(number, field, input, problem));
    }
  }

  private void commit(int number, Field field, HTMLInputElement input, HTMLElement problem) {
    if (number >= records.size()) {
      return;
    }
    Map<String, @Nullable Object> change = new HashMap<>();
    try {
      change.put(field.name(), read(field, input));
      edit.accept(records.get(number), change);
      Dom.clear(problem);
      input.blur();
    } catch (RuntimeException e) {
      problem.setTextContent(e.getMessage());
    }
  }

  /** Text that is no number stays text, so that the editor's message can quote it. */
  private static @Nullable Object read(Field field, HTMLInputElement input) {
    String text = input.getValue();
    double number = JsValues.parse(text);
    Object numberOrText = Double.isNaN(number) ? text : Double.valueOf(number);
    return switch (field.kind()) {
      case BOOLEAN -> input.isChecked();
      case STRING, ENUM -> text;
      case LIST, RECORD -> text.isEmpty() ? null : JsValues.fromJson(text, field.name());
      case ENTITY -> text.isEmpty() ? null : numberOrText;
      case SEALED -> readVariant(text.trim(), field.name());
      case LONG -> text.trim();
      case DOUBLE, FLOAT, INT -> numberOrText;
    };
  }

  /** A record with no fields may be typed as its bare name. */
  private static @Nullable Object readVariant(String text, String name) {
    if (text.isEmpty()) {
      return null;
    }
    return text.startsWith("{") || text.startsWith("\"") ? JsValues.fromJson(text, name) : text;
  }
}
