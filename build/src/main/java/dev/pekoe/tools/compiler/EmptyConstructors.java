package dev.pekoe.tools.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  private EmptyConstructors() {}

  static byte[] apply(byte[] script) {
    String text = replace(new String(script, UTF_8), IDENTITY_HASH, "");
    return replace(text, CALL_TO_SUPER, CALL_UNLESS_EMPTY).getBytes(UTF_8);
  }

  private static String replace(String text, Pattern pattern, String replacement) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.find()) {
      throw new IllegalStateException("TeaVM's JavaScript no longer matches " + pattern);
    }
    return matcher.replaceFirst(replacement);
  }
}
