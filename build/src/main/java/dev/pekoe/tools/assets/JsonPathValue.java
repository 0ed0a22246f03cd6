package dev.pekoe.tools.assets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pekoe.tools.project.BuildFailure;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;

/** A value, and the path that leads to it, for messages. */
public record JsonPathValue(String file, String path, JsonNode node) {
  public JsonPathValue at(String name) {
    return new JsonPathValue(file, path + (path.isEmpty() ? "" : ".") + name, node.path(name));
  }

  public JsonPathValue at(int index) {
    return new JsonPathValue(file, path + "[" + index + "]", node.path(index));
  }

  /** The same value, which messages then call by a name, such as that of a layer. */
  public JsonPathValue within(String name) {
    return new JsonPathValue(file + ", " + name, "", node);
  }

  public boolean isAbsent() {
    return node.isMissingNode() || node.isNull();
  }

  public List<JsonPathValue> items() {
    require(isAbsent() || node.isArray(), "a list");
    return IntStream.range(0, node.size()).mapToObj(this::at).toList();
  }

  public String text() {
    require(node.isTextual(), "text");
    return Normalizer.normalize(node.asText(), Normalizer.Form.NFC);
  }

  public String text(String preset) {
    return isAbsent() ? preset : text();
  }

  /** Editors write some numbers as text. */
  public double number(double min, double max) {
    double value = node.isNumber() || node.isTextual() ? node.asDouble(Double.NaN) : Double.NaN;
    require(value >= min && value <= max, "a number from " + plain(min) + " to " + plain(max));
    return value;
  }

  public double number(double min, double max, double preset) {
    return isAbsent() ? preset : number(min, max);
  }

  public int integer(int min, int max) {
    double value = number(min, max);
    require(value == (int) value, "a whole number");
    return (int) value;
  }

  public int integer(int min, int max, int preset) {
    return isAbsent() ? preset : integer(min, max);
  }

  /** A number or a text that stands for something, or nothing. 7.0 is the same as 7. */
  public String id() {
    return isAbsent()
        ? ""
        : node.isDouble() && Double.isFinite(node.asDouble())
            ? plain(node.asDouble())
            : node.asText();
  }

  /** XML has 0 and 1 as well as the words. */
  public boolean flag(boolean preset) {
    require(isAbsent() || node.asText().matches("true|false|0|1"), "true or false");
    return isAbsent() ? preset : node.asText().matches("true|1");
  }

  /** For a fault of the whole file. */
  public BuildFailure failure(String cause) {
    return new BuildFailure(file + ": " + cause);
  }

  public void require(boolean holds, String wanted) {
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
