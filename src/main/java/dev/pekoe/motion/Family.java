package dev.pekoe.motion;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Relations;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's parents and children, and what despawns them together. A child that queries can see
 * goes in the same call as its parent. One that the running system has only just attached goes when
 * that system ends.
 *
 * @hidden
 */
@Internal("a tween changes a child's local place, without naming Parent")
public final class Family extends Relations {
  /** Only a game that uses {@link Parent} carries any of this. */
  @InstalledBy(Parent.class)
  public static final class Installer implements Relations.Provider {
    /** For the service loader. */
    public Installer() {}

    @Override
    public Relations in(World world) {
      return new Family(world);
    }
  }

  final ChildPlacer placer = new ChildPlacer();

  private final World world;
  private final ChildIndex tree = new ChildIndex();
  private final ChildLookup lookup = new ChildLookup();

  /** Whether something has been despawned in this system, which has built {@link #tree}. */
  private boolean indexed;

  private int indexedAt;
  private boolean cascading;

  private Family(World world) {
    this.world = world;
  }

  /** An entity's link to its parent, or null. */
  public @Nullable Parent linkOf(Entity entity) {
    return world.has(entity, Parent.class) ? world.get(entity, Parent.class) : null;
  }

  @Override
  public boolean any() {
    return !world.query(Parent.class).tables().isEmpty();
  }

  @Override
  public @Nullable Entity parentOf(Entity entity) {
    Parent link = linkOf(entity);
    return link != null && world.isAlive(link.entity()) ? link.entity() : null;
  }

  @Override
  public void check(Entity entity, List<Component> components) {
    for (Component component : components) {
      if (component instanceof Parent link && isAtOrUnder(link.entity(), entity)) {
        throw new IllegalArgumentException(
            "Cannot make "
                + entity
                + " a child of "
                + link.entity()
                + ": it would be its own ancestor");
      }
    }
  }

  /** The walk is bounded, since a cycle further up may not have been refused yet. */
  private boolean isAtOrUnder(Entity start, Entity top) {
    Entity at = start;
    for (int steps = world.entityCount(); at != null && !at.equals(top) && steps > 0; steps--) {
      at = parentOf(at);
    }
    return top.equals(at);
  }

  List<Entity> childrenOf(Entity parent) {
    List<Entity> children = lookup.candidates(world, parent);
    children.removeIf(child -> !parent.equals(parentOf(child)));
    children.sort(Comparator.comparingInt(Entity::index));
    return children;
  }

  @Override
  protected void writing(@Nullable Entity entity, Component value) {
    if (lookup.isGrouped()
        && value instanceof Parent link
        && (entity == null || !link.entity().equals(parentOf(entity)))) {
      lookup.forget();
    }
  }

  ChildBlend newBlend() {
    return new ChildBlend();
  }

  @Override
  protected void despawned(int index, int generation) {
    cascade(new Entity(index, generation));
  }

  @Override
  protected void despawnedMany() {
    cascade(null);
  }

  private void cascade(@Nullable Entity entity) {
    if (cascading) {
      return;
    }
    // Between ticks each change raises the revision by one, so more than one is some other change.
    if (entity == null || !indexed || world.revision() - indexedAt > 1) {
      despawnOrphans();
    } else if (tree.firstChildOf(entity.index()) != ChildIndex.NONE) {
      List<Entity> children = new ArrayList<>();
      addChildren(entity, children);
      despawnWithDescendants(children);
    }
    indexed = true;
    indexedAt = world.revision();
  }

  @Override
  protected void reset() {
    indexed = false;
    lookup.forget();
    tree.trim(world);
    placer.trim(world);
  }

  @Override
  protected void settle() {
    if (indexed) {
      despawnOrphans();
      indexed = false;
    }
  }

  void despawnOrphans() {
    tree.build(world);
    if (!tree.orphans.isEmpty()) {
      List<Entity> orphans = new ArrayList<>(tree.orphans);
      // The running system may have detached one, or given it another parent.
      orphans.removeIf(orphan -> linkOf(orphan) == null || parentOf(orphan) != null);
      despawnWithDescendants(orphans);
    }
  }

  private void despawnWithDescendants(List<Entity> doomed) {
    for (int i = 0; i < doomed.size(); i++) {
      addChildren(doomed.get(i), doomed);
    }
    // The order decides which indexes come next, so it must not depend on when the tree was built.
    doomed.sort(Comparator.comparingInt(Entity::index));
    cascading = true;
    doomed.forEach(world::despawn);
    cascading = false;
  }

  private void addChildren(Entity parent, List<Entity> out) {
    int index = tree.firstChildOf(parent.index());
    for (; index != ChildIndex.NONE; index = tree.nextSiblingOf(index)) {
      Entity child = world.entityAt(index);
      Parent link = child == null ? null : linkOf(child);
      if (link != null && link.entity().equals(parent)) {
        out.add(child);
      }
    }
  }
}
