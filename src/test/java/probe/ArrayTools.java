package probe;

import static probe.Log.see;
import static probe.Samples.DOUBLES;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;
import static probe.Samples.ints;
import static probe.Samples.item;
import static probe.Samples.items;
import static probe.Samples.lists;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import probe.Samples.Item;

/** {@code Arrays} and {@code System.arraycopy}, whose methods are written anew for each type. */
final class ArrayTools {
  private ArrayTools() {}

  static void run() {
    for (List<Item> items : lists()) {
      int[] values = ints(items.size());
      of(values);
      of(IntStream.of(values).mapToLong(n -> (long) n * n * n).toArray());
      of(IntStream.of(values).mapToDouble(n -> DOUBLES[(n >>> 1) % DOUBLES.length]).toArray());
      of(items.toArray(new Item[0]));
    }
    of(new double[] {Double.NaN, 0.0, -0.0, 0.0, Double.NaN, -1, -0.0});
    see(Arrays.equals(new double[] {0.0}, new double[] {-0.0}));
    of(new boolean[] {true, false, false, true});
    of("a map's row".toCharArray());
    of(new byte[] {1, -128, 127, 0});
    of(new short[] {1, -32_768, 32_767, 0});
    see(Arrays.deepEquals(new int[][] {{1}, {}}, new int[][] {{1}, {}}));
    see(Arrays.deepEquals(new int[][] {{1}, null}, new int[][] {{1}, {}}));
  }

  private static void of(int[] all) {
    int half = all.length / 2;
    int[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, 5);
    see(copy);
    Arrays.fill(copy, 5);
    see(copy);
    see(Arrays.toString(all), Arrays.hashCode(all), Arrays.stream(all, 0, half).toArray());
    Arrays.sort(all, half, all.length);
    see(all);
    Arrays.sort(all);
    see(all);
    for (int key : INTS) {
      see(Arrays.binarySearch(all, key), Arrays.binarySearch(all, 0, half, key));
    }
    Arrays.setAll(all, i -> i * i);
    see(Arrays.stream(all).toArray());
  }

  private static void of(long[] all) {
    int half = all.length / 2;
    long[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, 5);
    see(copy);
    Arrays.fill(copy, 5);
    see(copy);
    Arrays.sort(all, half, all.length);
    see(all);
    Arrays.sort(all);
    see(all);
    for (long key : LONGS) {
      see(Arrays.binarySearch(all, key));
    }
    see(Arrays.stream(all).toArray());
  }

  private static void of(double[] all) {
    int half = all.length / 2;
    double[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, -0.0);
    see(copy);
    Arrays.fill(copy, -0.0);
    see(copy);
    Arrays.sort(all, half, all.length);
    see(all);
    Arrays.sort(all);
    see(all);
    for (double key : DOUBLES) {
      see(Arrays.binarySearch(all, key));
    }
    Arrays.setAll(all, i -> i / 3.0);
    see(Arrays.stream(all).toArray());
  }

  private static void of(Item[] all) {
    int half = all.length / 2;
    Item[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, item());
    see(copy);
    Arrays.fill(copy, item());
    see(copy);
    Comparator<Item> byId = Comparator.comparingInt(Item::id);
    Arrays.sort(all, 0, half, byId);
    Arrays.sort(all, half, all.length);
    see(all);
    Arrays.sort(all);
    see(all);
    see(Arrays.binarySearch(all, item()));
    Arrays.sort(all, byId);
    see(all, Arrays.binarySearch(all, item(), byId), Arrays.stream(all, 0, half).toList());
    Arrays.setAll(all, i -> item());
    see(Arrays.stream(all).toList());
  }

  private static void of(boolean[] all) {
    int half = all.length / 2;
    boolean[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, true);
    see(copy);
    Arrays.fill(copy, true);
    see(copy);
  }

  private static void of(char[] all) {
    int half = all.length / 2;
    char[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, '#');
    see(copy);
    Arrays.fill(copy, '#');
    see(copy);
    Arrays.sort(all);
    see(all);
  }

  private static void of(byte[] all) {
    int half = all.length / 2;
    byte[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, (byte) -1);
    see(copy);
    Arrays.fill(copy, (byte) -1);
    see(copy);
  }

  private static void of(short[] all) {
    int half = all.length / 2;
    short[] copy = Arrays.copyOf(all, all.length);
    see(Arrays.equals(all, copy), Arrays.copyOf(all, half), Arrays.copyOf(all, all.length + 2));
    see(Arrays.copyOfRange(all, half, all.length + 1));
    System.arraycopy(copy, 0, copy, half / 2, half);
    see(copy, Arrays.equals(all, copy));
    Arrays.fill(copy, 0, half, (short) -1);
    see(copy);
    Arrays.fill(copy, (short) -1);
    see(copy);
  }
}
