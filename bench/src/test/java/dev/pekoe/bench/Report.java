package dev.pekoe.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the tables, and gathers the ratios for the chart. */
final class Report {
  /** Milliseconds, and half the range between the quartiles. */
  record Timing(double median, double spread) {
    static Timing of(List<Double> times) {
      double[] sorted = times.stream().mapToDouble(time -> time).sorted().toArray();
      return new Timing(
          sorted[sorted.length / 2],
          (sorted[3 * sorted.length / 4] - sorted[sorted.length / 4]) / 2);
    }

    @Override
    public String toString() {
      return rounded(median) + " ±" + Math.round(100 * spread / median) + "%";
    }
  }

  private record Bar(String work, String peer, double ratio) {}

  private static final int ROW = 26;
  private static final int ONE = 430;
  private static final double PIXELS_PER_DOUBLING = 62;

  private final List<Bar> bars = new ArrayList<>();
  private List<String> peers = List.of();

  static String rounded(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).round(new MathContext(value < 10 ? 2 : 3)).toPlainString()
        : "–";
  }

  static void row(Object... cells) {
    System.out.println(
        Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
  }

  static void head(Object... cells) {
    System.out.println();
    row(cells);
    System.out.println("|---".repeat(cells.length) + "|");
  }

  /** Starts a table of races. A peer named "limit" is shown, but is no rival. */
  void start(String title, String... peers) {
    this.peers = List.of(peers);
    head(
        Stream.of(List.of(title, "Wasm", "JS"), this.peers, List.of("Fastest peer ÷ Wasm", "÷ JS"))
            .flatMap(List::stream)
            .toArray());
  }

  void race(String work, Map<String, Timing> times) {
    String fastest =
        peers.stream()
            .filter(peer -> times.containsKey(peer) && !peer.equals("limit"))
            .min(Comparator.comparingDouble(peer -> median(times, peer)))
            .orElseThrow();
    List<Object> cells = new ArrayList<>(List.of(work));
    Stream.concat(Stream.of("Wasm", "JS"), peers.stream())
        .forEach(name -> cells.add(Objects.toString(times.get(name), "–")));
    Stream.of("Wasm", "JS")
        .forEach(build -> cells.add(ratio(median(times, fastest) / median(times, build))));
    row(cells.toArray());
    chart(work, fastest, median(times, fastest) / median(times, "Wasm"));
  }

  void chart(String work, String peer, double ratio) {
    bars.add(new Bar(work, peer, ratio));
  }

  /** A loss is bold, so that it is not missed. */
  static String ratio(double value) {
    if (Double.isNaN(value)) {
      return rounded(value);
    }
    return value < 1 ? "**" + rounded(value) + "×**" : rounded(value) + "×";
  }

  static double median(Map<String, Timing> times, String name) {
    return Objects.requireNonNull(times.get(name), name).median();
  }

  String svg(String title) {
    int height = 64 + ROW * bars.size();
    StringBuilder svg =
        new StringBuilder(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"900\" height=\""
                + height
                + "\" font-family=\"sans-serif\" font-size=\"14\" fill=\"#eef2ff\">\n");
    svg.append(
        "<rect width=\"900\" height=\""
            + height
            + "\" rx=\"10\" fill=\"#0f1530\"/>\n<text x=\"20\" y=\"30\" font-weight=\"bold\">"
            + title
            + "</text>\n");
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      int y = 48 + ROW * i;
      long length =
          Math.round(
              Math.max(
                  -190, Math.min(320, PIXELS_PER_DOUBLING * Math.log(bar.ratio()) / Math.log(2))));
      svg.append("<text x=\"20\" y=\"" + (y + 14) + "\">" + bar.work() + "</text>");
      svg.append(
          "<rect x=\""
              + (ONE + Math.min(0, length))
              + "\" y=\""
              + y
              + "\" width=\""
              + Math.abs(length)
              + "\" height=\"18\" fill=\""
              + (length < 0 ? "#ff8aa8" : "#4de1ff")
              + "\"/>");
      svg.append(
          "<text x=\""
              + (ONE + 8 + Math.max(0, length))
              + "\" y=\""
              + (y + 14)
              + "\">"
              + rounded(bar.ratio())
              + "× "
              + bar.peer()
              + "</text>\n");
    }
    return svg.append(
            "<path d=\"M" + ONE + " 42V" + (height - 16) + "\" stroke=\"#a9b8e6\"/>\n</svg>\n")
        .toString();
  }
}
