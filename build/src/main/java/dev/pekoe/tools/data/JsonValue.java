package dev.pekoe.tools.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.pekoe.tools.assets.JsonErrors;
import dev.pekoe.tools.project.BuildFailure;
import dev.pekoe.ui.Numerals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of a JSON file, and its place. Jackson's own tree would lose the lines, the digits of a
 * number as written, and a name that is repeated.
 *
 * @param name what its object calls it, or nothing
 * @param children the items of an array, or the members of an object
 */
record JsonValue(Place place, String name, JsonToken token, String text, List<JsonValue> children) {
  /** The step is an index or a name, which leads there from the parent. */
  record Place(String file, int line, @Nullable Place parent, Object step) {
    String path() {
      if (parent == null) {
        return "";
      }
      String before = parent.path();
      return before
          + (step instanceof Integer ? "[" + step + "]" : (before.isEmpty() ? "" : ".") + step);
    }

    BuildFailure failure(String cause) {
      return new BuildFailure(
          file + ", line " + line + (parent == null ? "" : ", at " + path()) + ": " + cause);
    }
  }

  /** A browser unpacks by recursion, on a smaller stack. */
  private static final int DEEPEST = 200;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
          .build();

  static JsonValue parse(String file, String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() == null) {
        throw new BuildFailure(file + " is empty");
      }
      JsonValue root = read(parser, file, null, "");
      if (parser.nextToken() != null) {
        throw new Place(file, parser.currentTokenLocation().getLineNr(), null, "")
            .failure("it is not valid JSON: there is more text after its first value");
      }
      return root;
    } catch (IOException e) {
      throw new BuildFailure(file + JsonErrors.describe(e));
    }
  }

  private static JsonValue read(JsonParser parser, String file, @Nullable Place parent, Object step)
      throws IOException {
    Place place = new Place(file, parser.currentTokenLocation().getLineNr(), parent, step);
    JsonToken token = parser.currentToken();
    String text = parser.getText();
    List<JsonValue> children = token.isStructStart() ? new ArrayList<>() : List.of();
    while (token.isStructStart() && !parser.nextToken().isStructEnd()) {
      if (token == JsonToken.START_OBJECT) {
        String name = parser.currentName();
        parser.nextToken();
        children.add(read(parser, file, place, name));
      } else {
        children.add(read(parser, file, place, children.size()));
      }
    }
    return new JsonValue(place, step instanceof String name ? name : "", token, text, children);
  }

  boolean is(JsonToken kind) {
    return token == kind;
  }

  /** Its name in its object, as a value by itself: a map's key. */
  JsonValue key(JsonToken kind) {
    return new JsonValue(place, "", kind, name, List.of());
  }

  String mustBe(String subject, String wanted) {
    return subject + " must be " + wanted + ", but is " + shown();
  }

  /** As a message quotes it. */
  String shown() {
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "a list";
      case VALUE_STRING -> Numerals.quoted(text);
      default -> text.length() > 40 ? text.substring(0, 40) + "…" : text;
    };
  }
}
