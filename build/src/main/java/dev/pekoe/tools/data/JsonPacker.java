package dev.pekoe.tools.data;

import static com.fasterxml.jackson.core.JsonToken.START_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NULL;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NUMBER_INT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_STRING;

import dev.pekoe.data.internal.DataUnpacker.Tag;
import dev.pekoe.tools.maps.PackedWriter;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.tools.theme.Color;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks JSON against a type, and writes it as {@code DataUnpacker} reads it. Each {@code subject}
 * is what a message calls the value, such as "the field hp of Enemy".
 */
final class JsonPacker {
  /** Where each record is in the file, in the order that unpacking makes them. */
  final List<JsonValue.Place> records = new ArrayList<>();

  private final DataTypes types;
  private final PackedWriter out;

  JsonPacker(DataTypes types, PackedWriter out) {
    this.types = types;
    this.out = out;
  }

  /** Returns a scalar or a constant's name, by which a set or a map tells a repeat. */
  Object write(JsonValue json, DataType type, String subject) {
    if (type instanceof DataType.Scalar scalar) {
      tag(scalar.tag());
      return scalar(json, scalar.tag(), subject);
    } else if (type instanceof DataType.EnumOf constants) {
      String name = constants.names().get(Names.choose(json, constants.names(), subject));
      tag(Tag.ENUM, constants.type());
      out.text(name);
      return name;
    } else if (type instanceof DataType.Maybe maybe) {
      if (json.is(VALUE_NULL)) {
        absent(maybe);
      } else {
        if (maybe.wrapped()) {
          tag(Tag.OPTIONAL);
        }
        write(json, maybe.value(), subject);
      }
    } else if (type instanceof DataType.Items items) {
      tag(items.tag());
      items(json, items.item(), items.tag() == Tag.SET, subject);
    } else if (type instanceof DataType.ArrayOf array) {
      tag(Tag.ARRAY, array.type());
      items(json, array.item(), false, subject);
    } else if (type instanceof DataType.MapOf map) {
      map(json, map, subject);
    } else if (type instanceof DataType.RecordOf record) {
      String name = record.type().getSimpleName();
      require(json.is(START_OBJECT), json, subject, "an object with the fields of " + name);
      record(json, record.type(), members(json, name));
    } else {
      oneOf(json, (DataType.OneOf) type, subject);
    }
    return new Object();
  }

  private Object scalar(JsonValue json, Tag tag, String subject) {
    switch (tag) {
      case BOOLEAN -> {
        require(json.token().isBoolean(), json, subject, "true or false");
        out.flag(json.text().equals("true"));
      }
      case CHAR -> {
        require(json.is(VALUE_STRING) && json.text().length() == 1, json, subject, "one character");
        out.integer(json.text().charAt(0));
      }
      case INT, LONG -> {
        long whole = whole(json, tag == Tag.INT ? Integer.MAX_VALUE : Long.MAX_VALUE, subject);
        if (tag == Tag.LONG) {
          out.integer((int) (whole >> 32));
        }
        out.integer((int) whole);
        return whole;
      }
      case FLOAT, DOUBLE -> {
        require(json.token().isNumeric(), json, subject, "a number");
        double number =
            tag == Tag.FLOAT ? Float.parseFloat(json.text()) : Double.parseDouble(json.text());
        String fits = "a number that fits a " + (tag == Tag.FLOAT ? "float" : "double");
        require(Double.isFinite(number), json, subject, fits);
        out.number(number);
        return number;
      }
      default -> {
        require(json.is(VALUE_STRING), json, subject, "text in double quotes");
        out.text(json.text());
      }
    }
    return json.text();
  }

  /** Spreadsheets and scripts write 3 as 3.0, and 1000000 as 1e6. */
  private static long whole(JsonValue json, long most, String subject) {
    if (json.is(VALUE_STRING) && json.text().matches("(?is)(#|0x).*")) {
      // Colours are ints, and JSON has no hexadecimal numbers to write them in.
      String wanted = "a whole number, or a colour like \"#ffd040\" with no alpha";
      require(json.text().matches(Color.PATTERN), json, subject, wanted);
      return Color.parse(json.text()).rgb();
    }
    require(json.token().isNumeric(), json, subject, "a whole number");
    String range = "a whole number from " + (-most - 1) + " to " + most;
    try {
      BigDecimal number = new BigDecimal(json.text()).stripTrailingZeros();
      require(number.scale() <= 0, json, subject, "a whole number");
      long whole = number.longValueExact();
      require(whole >= -most - 1 && whole <= most, json, subject, range);
      return whole;
    } catch (ArithmeticException | NumberFormatException e) {
      throw wrong(json, subject, range);
    }
  }

  private void absent(DataType.Maybe maybe) {
    if (maybe.wrapped()) {
      tag(Tag.OPTIONAL);
    }
    tag(Tag.NULL);
  }

  private void items(JsonValue json, DataType type, boolean distinct, String subject) {
    require(json.is(START_ARRAY), json, subject, "a list in square brackets");
    out.integer(json.children().size());
    Map<Object, JsonValue> seen = new HashMap<>();
    String each = "each item of " + subject;
    for (JsonValue item : json.children()) {
      Object value = write(item, type, each);
      if (distinct) {
        once(seen, value, item, item.shown() + " is in " + subject);
      }
    }
  }

  private void map(JsonValue json, DataType.MapOf type, String subject) {
    require(json.is(START_OBJECT), json, subject, "an object in curly brackets");
    boolean numbered =
        type.key() instanceof DataType.Scalar key
            && (key.tag() == Tag.INT || key.tag() == Tag.LONG);
    List<JsonValue> members = withoutSchema(json);
    tag(type.tag());
    out.integer(members.size());
    Map<Object, JsonValue> seen = new HashMap<>();
    for (JsonValue member : members) {
      JsonValue key =
          member.key(
              numbered && member.name().matches("-?\\d{1,30}") ? VALUE_NUMBER_INT : VALUE_STRING);
      Object read = write(key, type.key(), "each key of " + subject);
      once(seen, read, member, "the key " + key.shown() + " is in " + subject);
      write(member, type.value(), "each value of " + subject);
    }
  }

  private void oneOf(JsonValue json, DataType.OneOf sealed, String subject) {
    String name = sealed.type().getSimpleName();
    List<String> names = sealed.records().stream().map(Class::getSimpleName).toList();
    if (json.is(VALUE_STRING)) {
      record(json, sealed.records().get(Names.choose(json, names, subject)), Map.of());
      return;
    }
    require(json.is(START_OBJECT), json, subject, "an object that is one kind of " + name);
    Map<String, JsonValue> members = members(json, name);
    JsonValue kind = members.remove(DataTypes.TYPE);
    if (kind == null) {
      throw json.place()
          .failure(name + " needs a field \"type\" that is one of " + Names.listed(names));
    }
    record(json, sealed.records().get(Names.choose(kind, names, "the type of " + name)), members);
  }

  private void record(JsonValue json, Class<?> record, Map<String, JsonValue> members) {
    String name = record.getSimpleName();
    Map<String, DataType> fields = types.fieldsOf(record);
    for (JsonValue member : members.values()) {
      if (!fields.containsKey(member.name())) {
        throw member.place().failure(Names.noSuchField(name, member.name(), fields.keySet()));
      }
    }
    tag(Tag.RECORD, record);
    out.integer(fields.size());
    fields.forEach(
        (field, type) -> {
          JsonValue member = members.get(field);
          if (member != null) {
            write(member, type, "the field " + field + " of " + name);
          } else if (type instanceof DataType.Maybe maybe) {
            absent(maybe);
          } else {
            throw json.place()
                .failure(
                    "the field "
                        + field
                        + " of "
                        + name
                        + " is missing. Add it, or declare it Optional.");
          }
        });
    records.add(json.place());
  }

  private static Map<String, JsonValue> members(JsonValue json, String record) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    for (JsonValue member : withoutSchema(json)) {
      once(
          members,
          member.name(),
          member,
          "the field " + member.name() + " of " + record + " is given");
    }
    return members;
  }

  /** Editors find a file's JSON Schema by this member of its outermost object. */
  private static List<JsonValue> withoutSchema(JsonValue json) {
    return json.place().parent() == null
        ? json.children().stream().filter(member -> !member.name().equals("$schema")).toList()
        : json.children();
  }

  private static <K> void once(Map<K, JsonValue> seen, K key, JsonValue json, String what) {
    JsonValue first = seen.putIfAbsent(key, json);
    if (first != null) {
      throw json.place().failure(what + " twice, first on line " + first.place().line());
    }
  }

  private void tag(Tag tag) {
    out.integer(tag.ordinal());
  }

  private void tag(Tag tag, Class<?> type) {
    tag(tag);
    out.integer(types.numberOf(type));
  }

  private static void require(boolean holds, JsonValue json, String subject, String wanted) {
    if (!holds) {
      throw wrong(json, subject, wanted);
    }
  }

  private static BuildFailure wrong(JsonValue json, String subject, String wanted) {
    return json.place().failure(json.mustBe(subject, wanted));
  }
}
