package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.app.Bookmarks;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The rewind. A moment is recorded on every other tick, and one is taken back on each, so it runs
 * at twice the speed. Alone, the whole world goes back. In a race the other player drives on, so
 * only one seat's parts are copied from the moment.
 */
final class Past {
  static final int TICKS_A_MOMENT = 2;
  private static final int MOMENTS = 300;

  /**
   * Which moments are in each seat's past.
   *
   * @param recorded the serial number that the next moment will have
   */
  record Serials(int recorded, List<Stack> bySeat) implements State {}

  /** The serial numbers of one seat's moments, oldest first. */
  record Stack(List<Integer> serials) {}

  private Past() {}

  static void install(World world, List<Class<? extends State>> spared) {
    Rewind.install(world, MOMENTS * world.dt(), spared);
    Bookmarks.install(world, spared);
  }

  static void clear(World world) {
    Rewind.of(world).clear();
    world.setState(
        new Serials(0, Collections.nCopies(InputState.seats(world), new Stack(List.of()))));
  }

  /** Records the present, as part of the past of each seat that is going forwards. */
  static void record(World world) {
    Serials was = world.state(Serials.class);
    List<Stack> stacks = new ArrayList<>();
    for (int seat = 0; seat < was.bySeat().size(); seat++) {
      List<Integer> serials = new ArrayList<>(was.bySeat().get(seat).serials());
      if (!Attempt.of(world, seat).rewinding() || serials.size() <= 1) {
        serials.add(was.recorded());
      }
      while (serials.get(0) <= was.recorded() - MOMENTS) {
        serials.remove(0);
      }
      stacks.add(new Stack(serials));
    }
    Rewind.of(world).record();
    world.setState(new Serials(was.recorded() + 1, stacks));
  }

  /** Takes a seat back by a moment. At its oldest, it stays there. */
  static void stepBack(World world, int seat) {
    Serials was = world.state(Serials.class);
    List<Integer> serials = was.bySeat().get(seat).serials();
    if (serials.isEmpty()) {
      return;
    }
    boolean alone = was.bySeat().size() == 1;
    boolean oldest = serials.size() == 1;
    int ago = was.recorded() - 1 - serials.get(serials.size() - 1);
    if (!alone) {
      copyBack(world, seat, ago);
    } else if (oldest) {
      Rewind.of(world).show(ago);
    } else {
      Rewind.of(world).stepBack();
    }
    if (!oldest) {
      List<Stack> stacks = new ArrayList<>(was.bySeat());
      stacks.set(seat, new Stack(serials.subList(0, serials.size() - 1)));
      world.setState(new Serials(was.recorded() - (alone ? 1 : 0), stacks));
    }
  }

  /** Bookmarks what a seat was doing so many ticks ago, or as near as there is. */
  static void mark(World world, Bookmark bookmark, int seat, int ticksAgo) {
    Serials past = world.state(Serials.class);
    List<Integer> serials = past.bySeat().get(seat).serials();
    int serial = serials.get(Math.max(0, serials.size() - 1 - ticksAgo / TICKS_A_MOMENT));
    visit(world, past.recorded() - 1 - serial, () -> Bookmarks.of(world).mark(bookmark));
  }

  private static void visit(World world, int momentsAgo, Runnable there) {
    Bookmarks.of(world).mark(Bookmark.NOW);
    Rewind.of(world).show(momentsAgo);
    there.run();
    Bookmarks.of(world).goTo(Bookmark.NOW);
  }

  private record Copy(Entity entity, Component component) {}

  private static void copyBack(World world, int seat, int momentsAgo) {
    List<Copy> copies = new ArrayList<>();
    visit(
        world,
        momentsAgo,
        () -> {
          List<Entity> own = new ArrayList<>();
          world
              .query(Part.class)
              .forEach((entity, part) -> addIf(part.seat() == seat, own, entity));
          world
              .query(Loops.Loop.class)
              .forEach(
                  (entity, loop) -> {
                    addIf(loop.seat() == seat, own, entity);
                    addIf(loop.seat() == seat, own, loop.near());
                  });
          for (Entity entity : own) {
            world
                .componentsOf(entity)
                .forEach(component -> copies.add(new Copy(entity, component)));
          }
        });
    for (Copy copy : copies) {
      world.add(copy.entity(), copy.component());
    }
  }

  private static void addIf(boolean wanted, List<Entity> entities, Entity entity) {
    if (wanted) {
      entities.add(entity);
    }
  }
}
