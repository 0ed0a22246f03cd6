package dev.pekoe.app;

import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saves named moments that the rules can return to at any later time, such as a checkpoint or the
 * start of a level. As with a {@link Rewind}, the moments are part of the world's state, and going
 * back does not reset the tick count.
 */
public final class Bookmarks implements Stateful {
  private final World world;
  private final List<Class<? extends State>> spared;
  private final List<@Nullable Snapshot> moments = new ArrayList<>();

  private Bookmarks(World world, List<Class<? extends State>> spared) {
    this.world = world;
    this.spared = List.copyOf(spared);
  }

  /**
   * Adds bookmarks to a world. Call it in {@code setUp}.
   *
   * @param spared the state records that keep their current values when you go back, such as a
   *     count of attempts
   */
  public static void install(World world, List<Class<? extends State>> spared) {
    world.addService(new Bookmarks(world, spared));
  }

  /** Returns the world's bookmarks. Throws if they were not installed. */
  public static Bookmarks of(World world) {
    return world.service(Bookmarks.class);
  }

  /**
   * Saves the current moment under a name, replacing any earlier moment with that name. Call it at
   * the end of {@code setUp}, or in a system that has not yet spawned or despawned anything. All of
   * the names must be constants of the same enum.
   */
  public void mark(Enum<?> name) {
    while (moments.size() <= name.ordinal()) {
      moments.add(null);
    }
    moments.set(name.ordinal(), world.snapshot(StateBuffer.Scope.MOMENT));
  }

  /**
   * Restores the moment with this name, which stays available afterwards. Returns false, and does
   * nothing, if the name has not been marked.
   */
  public boolean goTo(Enum<?> name) {
    Snapshot moment = name.ordinal() < moments.size() ? moments.get(name.ordinal()) : null;
    if (moment != null) {
      world.rewindTo(moment, spared);
    }
    return moment != null;
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("the world asks it")
  public boolean rewinds() {
    return false;
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("the world saves and hashes it")
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.subject("bookmarks");
    out.writeLastingMoments(moments);
  }

  /**
   * For the engine only.
   *
   * @hidden
   */
  @Override
  @Internal("the world restores it")
  public void restore(StateReader in) {
    moments.clear();
    moments.addAll(((StateCursor) in).readMoments());
  }
}
