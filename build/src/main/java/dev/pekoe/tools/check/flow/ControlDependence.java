package dev.pekoe.tools.check.flow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Which branches decide whether each instruction of a method runs, from its post-dominators. A path
 * that can only throw is left out: a check that stops the game decides nothing that follows.
 */
final class ControlDependence {
  private final BitSet[] controllers;

  ControlDependence(Body body) {
    int size = body.size();
    controllers = new BitSet[size];
    Arrays.setAll(controllers, index -> new BitSet());
    if (IntStream.range(0, size).allMatch(index -> body.successors(index).size() < 2)) {
      return;
    }
    BitSet[] inevitable = postDominators(body);
    for (int branch = 0; branch < size; branch++) {
      for (int next : body.successors(branch)) {
        if (body.successors(branch).size() > 1 && !inevitable[next].get(size)) {
          BitSet decided = (BitSet) inevitable[next].clone();
          decided.andNot(inevitable[branch]);
          for (int index : decided.stream().toArray()) {
            controllers[index].set(branch);
          }
        }
      }
    }
  }

  BitSet of(int index) {
    return controllers[index];
  }

  /** The bit past the last instruction stays set where no path returns. */
  private static BitSet[] postDominators(Body body) {
    BitSet all = new BitSet();
    all.set(0, body.size() + 1);
    BitSet[] inevitable = new BitSet[body.size()];
    Arrays.fill(inevitable, all);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int index = body.size() - 1; index >= 0; index--) {
        BitSet common = body.isReturn(index) ? new BitSet() : (BitSet) all.clone();
        body.successors(index).forEach(next -> common.and(inevitable[next]));
        common.set(index);
        changed |= !common.equals(inevitable[index]);
        inevitable[index] = common;
      }
    }
    return inevitable;
  }
}
