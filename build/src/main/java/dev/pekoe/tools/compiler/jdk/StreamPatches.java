package dev.pekoe.tools.compiler.jdk;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Patches for streams. TeaVM's {@code distinct} forgets what it has seen whenever the stream
 * pauses, as it does in {@code flatMap} and {@code skip}.
 */
final class StreamPatches {
  private StreamPatches() {}

  static final class OfObjects {
    native Stream<Object> filter(Predicate<Object> wanted);

    public Stream<Object> distinct() {
      return filter(new HashSet<>()::add);
    }
  }

  static final class OfInts {
    native IntStream filter(IntPredicate wanted);

    public IntStream distinct() {
      return filter(new HashSet<Integer>()::add);
    }
  }

  static final class OfLongs {
    native LongStream filter(LongPredicate wanted);

    native LongSummaryStatistics summaryStatistics();

    public LongStream distinct() {
      return filter(new HashSet<Long>()::add);
    }

    /** TeaVM adds the numbers up as doubles. */
    public OptionalDouble average() {
      LongSummaryStatistics all = summaryStatistics();
      return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
  }

  /** Also adds up through {@link SumPatch}. */
  static final class OfDoubles {
    native DoubleStream filter(DoublePredicate wanted);

    native DoubleSummaryStatistics summaryStatistics();

    public DoubleStream distinct() {
      return filter(new HashSet<Double>()::add);
    }

    public double sum() {
      return summaryStatistics().getSum();
    }

    public OptionalDouble average() {
      DoubleSummaryStatistics all = summaryStatistics();
      return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
  }

  /** TeaVM's range is empty if it ends on the largest number. */
  interface IntRanges {
    static IntStream rangeClosed(int first, int last) {
      return first > last
          ? IntStream.empty()
          : IntStream.concat(IntStream.range(first, last), IntStream.of(last));
    }
  }

  /** As {@link IntRanges}. */
  interface LongRanges {
    static LongStream rangeClosed(long first, long last) {
      return first > last
          ? LongStream.empty()
          : LongStream.concat(LongStream.range(first, last), LongStream.of(last));
    }
  }

  static final class Joining {
    private Joining() {}

    /** TeaVM leaves out the separator after empty texts at the start. */
    public static Collector<CharSequence, ?, String> joining(
        CharSequence separator, CharSequence prefix, CharSequence suffix) {
      return Collectors.collectingAndThen(
          Collectors.toList(), texts -> prefix + String.join(separator, texts) + suffix);
    }
  }
}
