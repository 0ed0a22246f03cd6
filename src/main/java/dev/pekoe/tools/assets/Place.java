package dev.pekoe.tools.assets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pekoe.tools.project.BuildFailure;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;

/** A value, and the path that leads to it, for messages. */
record Place(String file, String path, JsonNode node) {
  Place at(String name) {
    return new Place(file, path + (path.isEmpty() ? "" : ".") + name, node.path(name));
  }

  boolean isAbsent() {
    return node.isMissingNode() || node.isNull();
  }

  List<Place> items() {
    require(isAbsent() || node.isArray(), "a list");
    return IntStream.range(0, node.size())
        .mapToObj(i -> new Place(file, path + "[" + i + "]", node.get(i)))
        .toList();
  }

  String text() {
    require(node.isTextual(), "text");
    return Normalizer.normalize(node.asText(), Normalizer.Form.NFC);
  }

  String text(String preset) {
    return isAbsent() ? preset : text();
  }

  /** Both tools write some numbers as text. */
  double number(double min, double max) {
    double value = node.isNumber() || node.isTextual() ? node.asDouble(Double.NaN) : Double.NaN;
    require(value >= min && value <= max, "a number from " + plain(min) + " to " + plain(max));
    return value;
  }

  double number(double min, double max, double preset) {
    return isAbsent() ? preset : number(min, max);
  }

  /** For a fault of the whole file. */
  BuildFailure failure(String cause) {
    return new BuildFailure(file + ": " + cause);
  }

  void require(boolean holds, String wanted) {
    if (!holds) {
      String found = node.isMissingNode() ? "missing" : node.toString();
      throw failure(
          path
              + " must be "
              + wanted
              + ", but is "
              + (found.length() > 60 ? found.substring(0, 60) + "…" : found));
    }
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
