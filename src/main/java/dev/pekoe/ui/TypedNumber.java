package dev.pekoe.ui;

/** Reads numbers in the ways that people write them. */
final class TypedNumber {
  /** These part thousands somewhere in the world. The last three are kinds of space. */
  private static final String GROUPERS = ",.'’_ \u00a0\u202f\u2009";

  private TypedNumber() {}

  /** NaN if the text is no number. */
  static double valueOf(String typed) {
    String text = plain(typed);
    boolean negative = text.startsWith("-");
    text = negative || text.startsWith("+") ? text.substring(1) : text;
    int exponent = text.indexOf('e');
    double value;
    if (text.endsWith("k") || text.endsWith("m")) {
      value = decimal(text.substring(0, text.length() - 1).trim(), text.endsWith("k") ? 3 : 6);
    } else if (exponent >= 0) {
      value = decimal(text.substring(0, exponent), digits(text.substring(exponent + 1)));
    } else {
      value = isGrouped(text) ? digits(withoutGroupers(text)) : decimal(text, 0);
    }
    return negative ? 0 - value : value;
  }

  /** In lower case, with full-width forms and Arabic digits as ASCII. */
  private static String plain(String typed) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < typed.length(); i++) {
      char letter = typed.charAt(i);
      int code = letter >= '！' && letter <= '～' ? letter - '！' + '!' : letter;
      code = code >= 0x660 && code <= 0x669 ? code - 0x660 + '0' : code;
      code = code >= 'A' && code <= 'Z' ? code | ' ' : code;
      text.append(code == '−' ? '-' : code == 0xa0 || code == 0x3000 ? ' ' : (char) code);
    }
    return text.toString().trim();
  }

  /** Groups are of three digits, or in India of two before the last. */
  private static boolean isGrouped(String text) {
    int last = text.length() - 4;
    if (last < 1 || GROUPERS.indexOf(text.charAt(last)) < 0 || text.startsWith("0")) {
      return false;
    }
    int run = 0;
    for (int at = last - 1; at >= 0; at--) {
      boolean grouper = GROUPERS.indexOf(text.charAt(at)) >= 0;
      if (grouper && (run < 2 || text.charAt(at) != text.charAt(last))) {
        return false;
      }
      run = grouper ? 0 : run + 1;
      if (run > 3) {
        return false;
      }
    }
    return run > 0;
  }

  private static String withoutGroupers(String text) {
    return text.replace(text.substring(text.length() - 4, text.length() - 3), "");
  }

  /** A number with a point or a comma in it, times a power of ten. */
  private static double decimal(String text, double power) {
    int point = Math.max(text.indexOf('.'), text.indexOf(','));
    double value = digits(point < 0 ? text : text.substring(0, point) + text.substring(point + 1));
    double shift = power - (point < 0 ? 0 : text.length() - point - 1);
    double scale = 1;
    for (int i = 0; i < Math.min(Math.abs(shift), 30); i++) {
      scale *= 10;
    }
    return Double.isNaN(shift) ? shift : shift < 0 ? value / scale : value * scale;
  }

  static double digits(String text) {
    double value = text.isEmpty() ? Double.NaN : 0;
    for (int i = 0; i < text.length(); i++) {
      char digit = text.charAt(i);
      value = digit >= '0' && digit <= '9' ? value * 10 + (digit - '0') : Double.NaN;
    }
    return value;
  }
}
