package dev.pekoe.tools.assets;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says what is wrong with a JSON file to whoever made it. Jackson's messages name its own settings
 * and classes, so they only choose among these, and none is passed on.
 */
public final class JsonErrors {
  /** The cause may quote groups of the pattern, as $1. */
  private record Fault(Pattern message, String cause) {
    Fault(String message, String cause) {
      this(Pattern.compile(message, Pattern.DOTALL), cause);
    }
  }

  /** The first that fits is the one. */
  private static final List<Fault> FAULTS =
      List.of(
          new Fault("^Trailing token", "there is more text after its last bracket"),
          new Fault(
              "^Non-standard token '([^']*)'",
              "$1 is not a number that JSON can hold. Give it an ordinary value."),
          new Fault(
              "^Unrecognized token '([\\w$]+)",
              "$1 is not a value. Text needs double quotes, and true, false and null are in lower"
                  + " case."),
          new Fault(
              "^Unexpected end-of-input",
              "the file ends too soon. It is cut short, or lacks a closing bracket or quote."),
          new Fault("^Document nesting depth", "its brackets are nested too deeply"),
          new Fault("^(Number|String|Name) .*length", "a number or a name is too long"),
          new Fault(
              "numeric value|^Unexpected character \\('[.+]'",
              "a number must be written like 0.5, -12 or 1e6"),
          new Fault(
              "^Unrecognized character escape|escape sequence",
              "a backslash in text must be doubled. In a path, use / in its place."),
          new Fault(
              "^Illegal unquoted character",
              "text has a line break or a tab in it, or lacks its closing quote"),
          new Fault("^Unexpected character \\('[/#]'", "JSON cannot have comments"),
          new Fault("^Unexpected character \\('['‘’“”]'", "text needs plain double quotes"),
          new Fault(
              "^Unexpected character \\('[<=>]'",
              "it has a stray <, = or >, as a merge conflict leaves behind"),
          new Fault("^Unexpected close marker '(.)'", "the bracket $1 does not match an open one"),
          new Fault(
              "^Unexpected character \\('[xX]'.*expecting comma",
              "a number cannot start with 0x. Write a colour as text, like \"#ffd040\"."),
          new Fault("expecting comma", "a comma is missing, or a closing bracket"),
          new Fault("expecting a colon", "a colon is missing after a name"),
          new Fault(
              "^Unexpected character \\('([,\\]}])'",
              "a comma too many, or a missing value, comes before the $1"),
          new Fault("expecting double-quote", "a name needs double quotes"),
          new Fault(
              "^Unexpected character \\('([!-~])'", "the character $1 does not belong there"));

  private JsonErrors() {}

  /** What follows the file's name, such as ", line 3, column 8: it is not valid JSON: ...". */
  public static String describe(IOException problem) {
    String place = "";
    String message = "";
    if (problem instanceof JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      place = at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr();
      message = e.getOriginalMessage();
    }
    return place + ": it is not valid JSON: " + causeOf(message);
  }

  private static String causeOf(String message) {
    for (Fault fault : FAULTS) {
      Matcher found = fault.message().matcher(message);
      if (found.find()) {
        return fault.message().matcher(found.group()).replaceFirst(fault.cause());
      }
    }
    return "it has a stray character, which may be an invisible one";
  }
}
