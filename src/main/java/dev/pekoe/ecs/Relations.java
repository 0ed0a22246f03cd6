package dev.pekoe.ecs;

import dev.pekoe.internal.Internal;
import dev.pekoe.math.DeterminismExempt;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Ties entities to their parents. A world tells it of despawns, so that children go too. It keeps
 * no state. A released game that never makes a parent has no provider, and its worlds have none.
 *
 * @hidden
 */
@Internal("motion implements it, and the inspector and the console read it")
public abstract class Relations {
  private static final @Nullable Provider PROVIDER = load();

  /** The service that makes one for each world. */
  public interface Provider {
    /** One for a world that is still being made. */
    Relations in(World world);
  }

  /** For a provider. */
  protected Relations() {}

  /** Whether any entity has a parent. */
  public abstract boolean any();

  /** The living parent of an entity, or null. */
  public abstract @Nullable Entity parentOf(Entity entity);

  /** Throws if giving an entity some components would make it its own ancestor. */
  public abstract void check(Entity entity, List<Component> components);

  /** Called before a component is set on or added to an entity, or with null to many entities. */
  protected abstract void writing(@Nullable Entity entity, Component value);

  /** Called after a despawn. It takes no handle, so that a compiler need not allocate one. */
  protected abstract void despawned(int index, int generation);

  /** Called after any number of entities have been despawned at once. */
  protected abstract void despawnedMany();

  /** A tick starts, so nothing that was noted before it may count. */
  protected abstract void reset();

  /** A system has ended, and its changes have been applied. */
  protected abstract void settle();

  static @Nullable Relations of(World world) {
    return PROVIDER == null ? null : PROVIDER.in(world);
  }

  @DeterminismExempt("there is at most one provider")
  private static @Nullable Provider load() {
    Iterator<Provider> found = ServiceLoader.load(Provider.class).iterator();
    return found.hasNext() ? found.next() : null;
  }
}
