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
 * A few moments that the rules can go back to at any later time, such as a checkpoint or the start
 * of a level. Like a {@link Rewind} they are part of the world's state, and the tick keeps rising.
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
   * Gives a world this service, during set-up.
   *
   * @param spared the state records that keep their present values, such as a count of tries
   */
  public static void install(World world, List<Class<? extends State>> spared) {
    world.addService(new Bookmarks(world, spared));
  }

  /** A world's bookmarks. Throws if they were not installed. */
  public static Bookmarks of(World world) {
    return world.service(Bookmarks.class);
  }

  /**
   * Keeps the present under a name, in place of what that held. Call it at the end of set-up, or in
   * a system that has not yet spawned or despawned anything. Take all names from one enum.
   */
  public void mark(Enum<?> name) {
    while (moments.size() <= name.ordinal()) {
      moments.add(null);
    }
    moments.set(name.ordinal(), world.snapshot(StateBuffer.Scope.MOMENT));
  }

  /** Brings back a moment, and keeps it. Returns false if the name has not been marked. */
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
