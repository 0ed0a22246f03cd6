package dev.pekoe.tools.maps;

import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.maps.internal.PackedText;
import java.util.HashMap;
import java.util.Map;

/** Writes the values that {@link PackedText} reads, for maps and data files. */
public final class PackedWriter {
  private final ByteWriter out = new ByteWriter();
  private final Map<String, Integer> seen = new HashMap<>();

  public void integer(int whole) {
    out.signed(whole);
  }

  public void flag(boolean flag) {
    integer(flag ? 1 : 0);
  }

  public void number(double number) {
    boolean whole = number == (int) number;
    flag(!whole);
    if (whole) {
      integer((int) number);
    } else {
      integer((int) (Double.doubleToLongBits(number) >>> 32));
      integer((int) Double.doubleToLongBits(number));
    }
  }

  public void text(String text) {
    boolean isNew = seen.putIfAbsent(text, seen.size()) == null;
    integer(seen.getOrDefault(text, 0));
    if (isNew) {
      out.text(text);
    }
  }

  /** All that was written, with a character for each byte. */
  public String packed() {
    StringBuilder text = new StringBuilder();
    for (byte each : out.toBytes()) {
      text.append((char) (PackedText.ZERO + (each & 0xff)));
    }
    return text.toString();
  }
}
