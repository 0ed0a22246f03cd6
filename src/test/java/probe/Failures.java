package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Division by zero and indexes out of bounds, which JavaScript by itself lets pass. */
final class Failures {
  private Failures() {}

  static void run() {
    int zero = INTS[0];
    for (int a : INTS) {
      see(caught(() -> a / zero), caught(() -> a % zero));
      see(caught(() -> Math.floorDiv(a, zero)), caught(() -> Math.floorMod(a, zero)));
    }
    for (long a : LONGS) {
      see(caught(() -> a / zero), caught(() -> a % zero));
      see(caught(() -> Math.floorDiv(a, LONGS[0])), caught(() -> Math.floorMod(a, LONGS[0])));
    }
    for (int index : INTS) {
      inArrays(index);
      inTheJdk(index);
      see(caught(() -> unused(index)), counted(index));
    }
  }

  private static void inArrays(int i) {
    int[] ints = {1, 2};
    double[][] grid = new double[2][3];
    String[] texts = {"a", "b"};
    see(caught(() -> ints[i]), caught(() -> ints[i] = 5), caught(() -> ints[i]++), ints);
    see(caught(() -> grid[i][1]), caught(() -> grid[1][i] += 2), grid);
    see(caught(() -> texts[i]), caught(() -> texts[i] = "c"), texts);
    see(caught(() -> (new boolean[2])[i]), caught(() -> (new long[2])[i]));
    see(caught(() -> (new float[2])[i]), caught(() -> (new char[2])[i]), caught(() -> ints[2]));
  }

  private static void inTheJdk(int i) {
    see(attempt(() -> List.of().get(i)), attempt(() -> List.of(1).get(i)));
    see(attempt(() -> List.of(1, 2).get(i)), attempt(() -> List.of(1, 2, 3).get(i)));
    see(attempt(() -> Arrays.asList(1, 2).get(i)), attempt(() -> Arrays.asList(1, 2).set(i, 3)));
    see(attempt(() -> new ArrayList<>(List.of(1, 2)).get(i)));
    see(attempt(() -> "ab".charAt(i)), attempt(() -> "ab".substring(i)));
    see(attempt(() -> new StringBuilder("ab").charAt(i)), attempt(() -> "ab".substring(0, i)));
    see(attempt(() -> new StringBuilder("ab").deleteCharAt(i).toString()));
    see(attempt(() -> List.copyOf(new ArrayList<>(List.of(1, 2, 3))).subList(0, 2).get(i)));
    see(attempt(() -> List.of(1, 2, 3).stream().toList().get(i)));
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    see(attempt(() -> list.set(i, 3)), threw(() -> list.add(i, 4)), attempt(() -> list.remove(i)));
    StringBuilder text = new StringBuilder("ab");
    see(threw(() -> text.setCharAt(i, 'c')), text.toString());
    int[] ints = {1, 2, 3};
    int near = i % 100;
    see(threw(() -> System.arraycopy(ints, near, ints, 0, 2)), ints);
    see(threw(() -> System.arraycopy(ints, 0, ints, near, 2)), ints);
    see(threw(() -> Arrays.fill(ints, near, 3, 7)));
    see(threw(() -> Arrays.fill(ints, 0, near, 8)));
    see(attempt(() -> Arrays.copyOfRange(new int[3], near, 8)));
  }

  private static Object threw(Runnable call) {
    return attempt(
        () -> {
          call.run();
          return "passed";
        });
  }

  @SuppressWarnings("UnusedVariable") // An optimiser must not drop what would throw.
  private static String unused(int i) {
    int quotient = 7 / i;
    int element = INTS[i];
    return "passed";
  }

  /** The handler sees the variables as they were when the instruction threw. */
  private static int counted(int i) {
    int steps = 1;
    try {
      steps += 100 / i;
      steps *= 3;
      steps += INTS[i];
      steps *= 5;
    } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
      return -steps;
    }
    return steps;
  }

  private static Object caught(Supplier<?> call) {
    try {
      return call.get();
    } catch (ArithmeticException e) {
      return "by zero";
    } catch (ArrayIndexOutOfBoundsException e) {
      return "out of bounds";
    }
  }
}
