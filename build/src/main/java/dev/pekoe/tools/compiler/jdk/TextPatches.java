package dev.pekoe.tools.compiler.jdk;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import org.teavm.jso.JSBody;

/** Patches for strings and characters. */
final class TextPatches {
  private TextPatches() {}

  /** TeaVM has three ideas of white space: the JVM's, JavaScript's, and the space alone. */
  static final class Text {
    native int length();

    native char charAt(int index);

    native String substring(int start, int end);

    native int originalIndexOf(String part, int from);

    native boolean originalStartsWith(String part, int from);

    public boolean startsWith(String part, int from) {
      return from >= 0 && originalStartsWith(part, from);
    }

    public boolean isBlank() {
      return stripLeading().isEmpty();
    }

    public String strip() {
      return stripLeading().stripTrailing();
    }

    public String stripLeading() {
      int start = 0;
      while (start < length() && isWhite(charAt(start))) {
        start++;
      }
      return substring(start, length());
    }

    public String stripTrailing() {
      int end = length();
      while (end > 0 && isWhite(charAt(end - 1))) {
        end--;
      }
      return substring(0, end);
    }

    public String toUpperCase() {
      return Cases.upper(substring(0, length()));
    }

    public String toLowerCase() {
      return Cases.lower(substring(0, length()));
    }

    /** An empty text is found even from beyond the end. */
    public int indexOf(String part, int from) {
      return originalIndexOf(part, Math.min(from, length()));
    }

    /** {@code Character.isWhitespace}, without the Unicode tables that it would bring. */
    static boolean isWhite(char letter) {
      return (letter >= '\t' && letter <= '\r')
          || (letter >= 0x1c && letter <= ' ')
          || (letter >= 0x2000 && letter <= 0x200a && letter != 0x2007)
          || letter == 0x1680
          || letter == 0x2028
          || letter == 0x2029
          || letter == 0x205f
          || letter == 0x3000;
    }
  }

  /** In WebAssembly TeaVM goes letter by letter, and so misses that ß becomes SS. */
  static final class Cases {
    private Cases() {}

    @JSBody(params = "text", script = "return text.toUpperCase();")
    static native String upper(String text);

    @JSBody(params = "text", script = "return text.toLowerCase();")
    static native String lower(String text);
  }

  static final class Builder {
    char[] buffer;
    int length;

    native void ensureCapacity(int capacity);

    native Builder originalReverse();

    /** A character that takes two chars must keep them in order. */
    public Builder reverse() {
      for (int i = 0; i + 1 < length; i++) {
        if (Character.isSurrogatePair(buffer[i], buffer[i + 1])) {
          char high = buffer[i];
          buffer[i] = buffer[i + 1];
          buffer[++i] = high;
        }
      }
      return originalReverse();
    }

    /** TeaVM takes a negative index, and one just past the end. */
    public void setCharAt(int index, char letter) {
      buffer[Objects.checkIndex(index, length)] = letter;
    }

    /** TeaVM lets old characters come back, where there should be zeros. */
    public void setLength(int wanted) {
      ensureCapacity(wanted);
      while (length < wanted) {
        buffer[length++] = 0;
      }
      length = wanted;
    }
  }

  static final class Letter {
    private Letter() {}

    static native boolean originalIsLowerCase(int point);

    /** Latin-1 has two characters that are lower case without being in that category. */
    public static boolean isLowerCase(int point) {
      return originalIsLowerCase(point) || point == 'ª' || point == 'º';
    }
  }

  static final class Splitter {
    native Matcher matcher(CharSequence text);

    /** TeaVM starts with an empty piece when the separator is empty. */
    public String[] split(CharSequence whole, int limit) {
      String text = whole.toString();
      List<String> pieces = new ArrayList<>();
      int start = 0;
      for (Matcher gap = matcher(text); pieces.size() != limit - 1 && gap.find(); ) {
        if (gap.end() > 0) {
          pieces.add(text.substring(start, gap.start()));
          start = gap.end();
        }
      }
      pieces.add(text.substring(start));
      while (limit == 0
          && start > 0
          && !pieces.isEmpty()
          && pieces.get(pieces.size() - 1).isEmpty()) {
        pieces.remove(pieces.size() - 1);
      }
      return pieces.toArray(new String[0]);
    }
  }
}
