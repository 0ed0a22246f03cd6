package dev.pekoe.tools.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes allocation cheap in the JavaScript build. TeaVM has every constructor end in a few
 * functions that all classes share. A browser cannot specialise those, so each object costs a slow
 * store and no allocation is optimised away. TeaVM has no hook for them, so its output is edited.
 */
final class EmptyConstructors {
  /** {@code Object} zeroes its identity hash, but the code that reads it accepts undefined too. */
  private static final Pattern IDENTITY_HASH = Pattern.compile("this\\.\\$id\\$ ?= ?0;");

  /** The constructor of every class that has no fields of its own. */
  private static final Pattern CALL_TO_SUPER =
      Pattern.compile("return function\\(\\)\\s*\\{\\s*([\\w$]+)\\.call\\(this\\);\\s*\\}");

  /** The superclass's constructor is not called if its source shows an empty body. */
  private static final String CALL_UNLESS_EMPTY =
      "return /\\\\{\\\\s*\\\\}\\$/.test($1)?function(){}:function(){$1.call(this);}";

  private static final Pattern OBJECT =
      Pattern.compile("function\\s+([\\w$]+)\\s*\\(\\)\\s*\\{\\s*" + IDENTITY_HASH);

  /** The function that makes the constructor of a class without fields from its superclass's. */
  private static final Pattern MAKER = Pattern.compile("([\\w$]+)\\s*=\\s*superclass\\s*=>");

  /** The start of the constructor of a class that has fields, and the superclass that it calls. */
  private static final Pattern OWN_CONSTRUCTOR =
      Pattern.compile(
          "(function\\s+[\\w$]+\\s*\\(\\)\\s*\\{\\s*(?:let a\\s*=\\s*this;\\s*)?)"
              + "([\\w$]+)\\.call\\((?:a|this)\\);");

  private EmptyConstructors() {}

  static byte[] apply(byte[] script) {
    String text = new String(script, UTF_8);
    Set<String> empty = findEmpty(text);
    text = find(text, IDENTITY_HASH).replaceFirst("");
    text = find(text, CALL_TO_SUPER).replaceFirst(CALL_UNLESS_EMPTY);
    // Even a call that does nothing uses up what a browser will inline into a loop.
    return find(text, OWN_CONSTRUCTOR)
        .replaceAll(start -> empty.contains(start.group(2)) ? "$1" : "$0")
        .getBytes(UTF_8);
  }

  /**
   * The names of {@code Object} and of the classes that have no fields, not even inherited ones.
   */
  private static Set<String> findEmpty(String text) {
    Matcher object = OBJECT.matcher(text);
    if (!object.find()) {
      // In a program that synchronises, Object has a field for the monitor.
      return Set.of();
    }
    Set<String> empty = new HashSet<>(Set.of(object.group(1)));
    String maker = Pattern.quote(find(text, MAKER).group(1));
    Matcher made =
        Pattern.compile("(?<![\\w$.])([\\w$]+)\\s*=\\s*" + maker + "\\(([\\w$]*)\\)").matcher(text);
    while (made.find()) {
      if (made.group(2).isEmpty() || empty.contains(made.group(2))) {
        empty.add(made.group(1));
      }
    }
    return empty;
  }

  private static Matcher find(String text, Pattern pattern) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.find()) {
      throw new IllegalStateException("TeaVM's JavaScript no longer matches " + pattern);
    }
    return matcher;
  }
}
