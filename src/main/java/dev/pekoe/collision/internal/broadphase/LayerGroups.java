package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.internal.lists.IntList;
import java.util.Arrays;

/**
 * Sorts shapes into groups by what they can meet, so that shapes which ignore each other are never
 * compared. Shapes start in classes, by lowest layer and by whether they meet their own kind.
 * Classes in which everything meets everything then merge, since fewer grids are faster.
 */
final class LayerGroups {
  private static final int CLASSES = 64;

  final int[] starts = new int[CLASSES + 1];
  final int[] layers = new int[CLASSES];
  final int[] masks = new int[CLASSES];
  final IntList members = new IntList();

  /** The layers that every shape of a class meets. */
  private final int[] sharedMasks = new int[CLASSES];

  private final int[] groupOf = new int[CLASSES];

  /** Returns the number of groups, some of which may be empty. */
  int sort(ShapeStore shapes, IntList indexes) {
    int count = indexes.size;
    int[] source = indexes.values;
    int[] sorted = members.scratch(count);
    Arrays.fill(starts, 0);
    if (!shapes.layered) {
      System.arraycopy(source, 0, sorted, 0, count);
      starts[1] = count;
      layers[0] = CollisionLayers.DEFAULT;
      masks[0] = CollisionLayers.ALL;
      return 1;
    }
    Arrays.fill(layers, 0);
    Arrays.fill(masks, 0);
    Arrays.fill(sharedMasks, CollisionLayers.ALL);
    for (int i = 0; i < count; i++) {
      int kind = classOf(shapes, source[i]);
      starts[kind]++;
      layers[kind] |= shapes.layers(source[i]);
      masks[kind] |= shapes.mask(source[i]);
      sharedMasks[kind] &= shapes.mask(source[i]);
    }
    merge();
    for (int group = 1; group <= CLASSES; group++) {
      starts[group] += starts[group - 1];
    }
    for (int i = count - 1; i >= 0; i--) {
      sorted[--starts[groupOf[classOf(shapes, source[i])]]] = source[i];
    }
    return CLASSES;
  }

  private static int classOf(ShapeStore shapes, int index) {
    int own = shapes.layers(index);
    return 2 * (Integer.numberOfTrailingZeros(own) & 31)
        + ((own & shapes.mask(index)) != 0 ? 1 : 0);
  }

  private void merge() {
    for (int kind = 0; kind < CLASSES; kind++) {
      groupOf[kind] = kind;
      for (int group = 0; group < kind && starts[kind] > 0; group++) {
        int both = layers[kind] | layers[group];
        if (starts[group] > 0 && (sharedMasks[kind] & sharedMasks[group] & both) == both) {
          groupOf[kind] = group;
          starts[group] += starts[kind];
          starts[kind] = 0;
          layers[group] = both;
          masks[group] |= masks[kind];
          sharedMasks[group] &= sharedMasks[kind];
        }
      }
    }
  }
}
