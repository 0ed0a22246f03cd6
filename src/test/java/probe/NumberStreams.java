package probe;

import static probe.Log.see;
import static probe.Samples.DOUBLES;
import static probe.Samples.LONGS;
import static probe.Samples.doubles;
import static probe.Samples.ints;

import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Streams of numbers. */
final class NumberStreams {
  private NumberStreams() {}

  static void run() {
    for (int count : new int[] {0, 1, 2, 9, 70}) {
      int[] values = ints(count);
      double[] fractions = doubles(count);
      ofInts(() -> IntStream.of(values));
      ofInts(() -> IntStream.range(3, count));
      ofInts(() -> IntStream.concat(IntStream.of(count), IntStream.rangeClosed(1, count)));
      ofLongs(() -> IntStream.of(values).asLongStream());
      ofInts(() -> IntStream.of(values).flatMap(n -> IntStream.range(0, n & 3)));
      ofLongs(() -> LongStream.range(3, count));
      ofDoubles(() -> DoubleStream.of(fractions));
    }
    ofInts(() -> IntStream.empty());
    ofInts(() -> IntStream.iterate(1, n -> n * 7).limit(20));
    ofInts(() -> IntStream.iterate(9, n -> n >= 0, n -> n - 2));
    ofInts(() -> IntStream.generate(() -> 4).limit(3));
    ofInts(() -> IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).limit(5));
    ofLongs(() -> LongStream.of(LONGS));
    ofLongs(() -> LongStream.rangeClosed(Long.MAX_VALUE - 2, Long.MAX_VALUE));
    ofDoubles(() -> DoubleStream.of(DOUBLES));
    ofDoubles(() -> DoubleStream.of(0.1).flatMap(x -> DoubleStream.generate(() -> x).limit(10)));
    for (double a : DOUBLES) {
      for (double b : DOUBLES) {
        totals(() -> DoubleStream.of(a, b, b));
      }
    }
    for (int round = 0; round < 100; round++) {
      double[] fractions = doubles(round);
      totals(() -> DoubleStream.of(fractions));
    }
  }

  private static void ofInts(Supplier<IntStream> all) {
    see(all.get().filter(n -> n > 0).map(n -> n * 3).toArray(), all.get().boxed().toList());
    see(all.get().sorted().toArray(), all.get().distinct().skip(1).limit(4).toArray());
    see(all.get().takeWhile(n -> n < 5).toArray(), all.get().dropWhile(n -> n < 5).toArray());
    see(all.get().mapToObj(n -> "#" + n).toList(), all.get().asDoubleStream().toArray());
    see(all.get().flatMap(n -> IntStream.of(n, -n)).toArray());
    see(all.get().sum(), all.get().count(), all.get().average().orElse(-1));
    see(all.get().min().orElse(-1), all.get().max().orElse(-1), all.get().findFirst().orElse(-1));
    see(all.get().reduce(1, (a, b) -> a * 3 + b), all.get().reduce((a, b) -> a - b).orElse(-1));
    see(all.get().anyMatch(n -> n > 5), all.get().allMatch(n -> n > 0));
    see(all.get().noneMatch(n -> n > 5));
    all.get().forEach(n -> see(n));
    IntSummaryStatistics summary = all.get().summaryStatistics();
    see(summary.getCount(), summary.getSum(), summary.getAverage());
    see(summary.getMin(), summary.getMax());
  }

  private static void ofLongs(Supplier<LongStream> all) {
    see(all.get().filter(n -> n > 0).map(n -> n * 3).toArray(), all.get().boxed().toList());
    see(all.get().sorted().toArray(), all.get().distinct().skip(1).limit(4).toArray());
    see(all.get().mapToObj(n -> "#" + n).toList(), all.get().mapToInt(n -> (int) n).toArray());
    see(all.get().sum(), all.get().count(), all.get().average().orElse(-1));
    see(all.get().min().orElse(-1), all.get().max().orElse(-1), all.get().findFirst().orElse(-1));
    see(all.get().reduce(1, (a, b) -> a * 3 + b), all.get().anyMatch(n -> n > 5));
    all.get().forEach(n -> see(n));
  }

  private static void ofDoubles(Supplier<DoubleStream> all) {
    see(all.get().filter(x -> x > 0).map(x -> x * 3).toArray(), all.get().boxed().toList());
    see(all.get().sorted().toArray(), all.get().distinct().skip(1).limit(4).toArray());
    see(all.get().mapToObj(x -> x > 0).toList(), all.get().mapToInt(x -> x > 0 ? 1 : 0).toArray());
    see(all.get().count(), all.get().findFirst().orElse(-1));
    see(all.get().reduce(1, (a, b) -> a + b), all.get().reduce((a, b) -> a - b).orElse(-1));
    see(all.get().anyMatch(x -> x > 5), all.get().allMatch(x -> x > 0));
    see(all.get().noneMatch(x -> x > 5));
    all.get().forEach(x -> see(x));
    totals(all);
  }

  private static void totals(Supplier<DoubleStream> all) {
    see(all.get().sum(), all.get().average().orElse(-1));
    see(all.get().min().orElse(-1), all.get().max().orElse(-1));
    see(all.get().boxed().collect(Collectors.summingDouble(x -> x)));
    see(all.get().boxed().collect(Collectors.averagingDouble(x -> x)));
    see(all.get().boxed().collect(Collectors.summarizingDouble(x -> x)).getSum());
    DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
    summary.accept(0.1);
    summary.combine(all.get().summaryStatistics());
    see(summary.getCount(), summary.getSum(), summary.getAverage());
    see(summary.getMin(), summary.getMax());
  }
}
