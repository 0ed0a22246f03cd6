package probe;

import static probe.Log.attempt;
import static probe.Log.see;
import static probe.Samples.INTS;
import static probe.Samples.LONGS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;

/** A {@code Random} with a seed. One goes through every call, so a draw too many shows too. */
@SuppressWarnings("JdkObsolete") // A list with no random access is shuffled in another way.
final class Randoms {
  private Randoms() {}

  static void run() {
    for (long seed : LONGS) {
      Random random = new Random(seed);
      singly(random);
      streams(random);
      shuffles(random);
      see(random.nextGaussian());
      random.setSeed(seed + 1);
      for (int i = 0; i < 40; i++) {
        see(random.nextGaussian());
      }
    }
    bounded(new Random(7));
  }

  private static void singly(Random random) {
    see(random.nextInt(), random.nextLong(), random.nextBoolean(), random.nextBoolean());
    see(random.nextFloat(), random.nextFloat(0.3f), random.nextFloat(-7.1f, 2.9f));
    see(random.nextDouble(), random.nextDouble(0.3), random.nextDouble(-7.1, 2.9));
    see(attempt(() -> random.nextDouble(0)), attempt(() -> random.nextFloat(2, 1)));
    for (int length : new int[] {0, 3, 4, 13}) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      see(bytes);
    }
  }

  private static void bounded(Random random) {
    for (int bound : INTS) {
      see(attempt(() -> random.nextInt(bound)));
      for (int origin : INTS) {
        see(attempt(() -> random.nextInt(origin, bound)));
      }
    }
    for (long bound : LONGS) {
      see(attempt(() -> random.nextLong(bound)));
      for (long origin : LONGS) {
        see(attempt(() -> random.nextLong(origin, bound)));
      }
    }
    // Just over half of the range, so that nearly half of the draws are thrown away.
    for (int i = 0; i < 30; i++) {
      see(random.nextInt((1 << 30) + 1), random.nextInt(-1, 1 << 30), random.nextInt(1 << i));
      see(random.nextLong((1L << 62) + 1));
    }
  }

  private static void streams(Random random) {
    see(random.ints(3).toArray(), random.ints(3, 1, 7).toArray(), random.ints(0).toArray());
    see(random.ints().limit(2).toArray(), random.ints(0, 16).limit(2).toArray());
    see(random.longs(3).toArray(), random.longs(3, 1, 7).toArray());
    see(random.longs().limit(2).toArray(), random.longs(0, 16).limit(2).toArray());
    see(random.doubles(3).toArray(), random.doubles(3, 1, 7).toArray());
    see(random.doubles().limit(2).toArray(), random.doubles(-1, 0.3).limit(2).toArray());
    see(random.ints(0, 9).distinct().limit(5).toArray(), random.ints(4, 1, 7).sum());
    see(random.ints(0, 9).boxed().limit(3).toList(), random.nextInt());
  }

  private static void shuffles(Random random) {
    for (List<Samples.Item> items : List.of(Samples.items(0), Samples.items(9))) {
      for (List<Samples.Item> list : List.of(new ArrayList<>(items), new LinkedList<>(items))) {
        Collections.shuffle(list, random);
        see(list);
      }
    }
  }
}
