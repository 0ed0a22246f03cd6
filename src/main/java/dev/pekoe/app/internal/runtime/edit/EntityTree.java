package dev.pekoe.app.internal.runtime.edit;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Relations;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Lists a world's entities as the inspector shows them, with each parent above its children. */
public final class EntityTree {
  /**
   * One line of the list.
   *
   * @param depth how many ancestors it has
   */
  public record Row(Entity entity, int depth, boolean hasChildren) {}

  private static final int NONE = -1;

  private EntityTree() {}

  /** Leaves out what is under a folded parent. Entities in a cycle come last. */
  public static List<Row> rows(World world, Relations relations, Predicate<Entity> folded) {
    int limit = world.indexLimit();
    // Each holds an index plus one, so that a new array holds none.
    int[] lastChildren = new int[limit];
    int[] earlierSiblings = new int[limit];
    boolean[] isChild = new boolean[limit];
    for (int index = 0; index < limit; index++) {
      Entity entity = world.entityAt(index);
      Entity parent = entity == null ? null : relations.parentOf(entity);
      if (parent != null) {
        isChild[index] = true;
        earlierSiblings[index] = lastChildren[parent.index()];
        lastChildren[parent.index()] = index + 1;
      }
    }
    List<Row> rows = new ArrayList<>();
    boolean[] seen = new boolean[limit];
    boolean[] hidden = new boolean[limit];
    int[] depths = new int[limit];
    int[] stack = new int[limit];
    // The roots, and then a second time round for what no root leads to.
    for (int turn = 0; turn < 2 * limit; turn++) {
      int top = turn < limit ? turn : turn - limit;
      int size = 0;
      if (!seen[top] && (turn >= limit || !isChild[top])) {
        seen[top] = true;
        stack[size++] = top;
      }
      while (size > 0) {
        int index = stack[--size];
        Entity entity = world.entityAt(index);
        if (entity != null && !hidden[index]) {
          rows.add(new Row(entity, depths[index], lastChildren[index] > 0));
        }
        for (int child = lastChildren[index] - 1;
            child != NONE && entity != null;
            child = earlierSiblings[child] - 1) {
          if (!seen[child]) {
            seen[child] = true;
            hidden[child] = hidden[index] || folded.test(entity);
            depths[child] = depths[index] + 1;
            stack[size++] = child;
          }
        }
      }
    }
    return rows;
  }
}
