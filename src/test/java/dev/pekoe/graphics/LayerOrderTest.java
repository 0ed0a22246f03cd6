package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayerOrderTest {
  @Test
  void itIsAStableSortOverAnyRangeOfLayers() {
    LayerOrder order = new LayerOrder();
    Random random = new Random(1);
    for (int dropped = 0; dropped < Integer.SIZE; dropped++) {
      int shift = dropped;
      int[] layers = random.ints(random.nextInt(300)).map(layer -> layer >> shift).toArray();
      order.clear();
      IntStream.range(0, layers.length).forEach(i -> order.add(i, layers[i]));
      order.sort();
      assertThat(IntStream.range(0, order.size()).map(order::get).boxed().toList())
          .isEqualTo(
              IntStream.range(0, layers.length)
                  .boxed()
                  .sorted(Comparator.comparingInt(i -> layers[i]))
                  .toList());
    }
  }
}
