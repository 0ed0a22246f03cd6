package dev.pekoe.testkit.faulty;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.World;
import java.util.HashMap;
import java.util.Map;

/** A game with one service, which a system uses on every tick and which gives the score. */
public record Hoarder(Kind kind) implements Game {
  public enum Kind {
    /** Counts, and nothing reads the count. */
    UNREAD,
    /** Keeps the latest tick, which only the score shows. */
    SCORED,
    /** Keeps the latest tick, which the rules read on the next. */
    PLAYED,
    /** Is stateful, but leaves a field out. */
    INCOMPLETE,
    STATEFUL,
    CACHE
  }

  record Seen(int value) implements State {}

  static class Purse {
    int coins;
    int latest;
    transient int lookups;
    final Map<Integer, Integer> squares = new HashMap<>();
  }

  static final class Safe implements Stateful {
    int coins;
    int forgotten;

    @Override
    public void save(StateWriter out) {
      out.writeInt("coins", coins);
    }

    @Override
    public void restore(StateReader in) {
      coins = in.readInt();
    }
  }

  @Override
  public GameInfo info() {
    return new GameInfo("hoarder", "Hoarder");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.addService(new Purse());
    world.addService(new Safe());
    systems.add("hoard", this::hoard);
  }

  private void hoard(World world) {
    Purse purse = world.service(Purse.class);
    Safe safe = world.service(Safe.class);
    switch (kind) {
      case UNREAD -> purse.coins++;
      case SCORED -> purse.latest = world.tick();
      case PLAYED -> {
        int before = world.hasState(Seen.class) ? world.state(Seen.class).value() : 0;
        world.setState(new Seen(before + purse.latest));
        purse.latest = world.tick();
      }
      case INCOMPLETE -> safe.forgotten++;
      case STATEFUL -> world.setState(new Seen(safe.coins++));
      case CACHE -> {
        purse.lookups++;
        world.setState(new Seen(purse.squares.computeIfAbsent(world.tick(), n -> n * n)));
      }
    }
  }

  @Override
  public int score(World world) {
    return kind == Kind.SCORED ? world.service(Purse.class).latest : 0;
  }
}
