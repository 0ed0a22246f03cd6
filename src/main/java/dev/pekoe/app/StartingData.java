package dev.pekoe.app;

import dev.pekoe.app.internal.listing.LevelRules;
import dev.pekoe.ecs.World;
import dev.pekoe.ui.Numerals;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that enter a run once, as its options do, such as a level that a player has made. A replay
 * and an online match carry them, so they may come from a stranger.
 *
 * <pre>{@code
 * static final StartingData<Maze> MAZE = new StartingData<>(4096, Maze::read);
 *
 * info.startingData(MAZE);
 * Maze maze = MAZE.in(world);
 * }</pre>
 *
 * @param <T> what the reader makes of them, which must never change afterwards
 */
public final class StartingData<T> {
  /** The highest limit that a game may set. */
  public static final int MOST_BYTES = 1 << 18;

  private record Chosen(Object value) {}

  private final int mostBytes;
  private final Function<byte[], T> reader;
  private @Nullable LevelRules level;

  /**
   * Declares starting data of up to {@code mostBytes} bytes. The reader must check every count and
   * range before it builds anything, and throw an {@link IllegalArgumentException} whose message a
   * player can understand.
   */
  public StartingData(int mostBytes, Function<byte[], T> reader) {
    if (mostBytes < 1 || mostBytes > MOST_BYTES) {
      throw new IllegalArgumentException(
          "The limit of starting data must be from 1 to " + MOST_BYTES + ", but is " + mostBytes);
    }
    this.mostBytes = mostBytes;
    this.reader = reader;
  }

  /**
   * Returns a copy that treats the data as a level which players share. Its replay shows the title,
   * and only verifies if {@code finished} is true at the end, so a link proves that the level can
   * be finished.
   */
  public StartingData<T> asLevel(Function<T, String> title, Predicate<World> finished) {
    StartingData<T> shared = new StartingData<>(mostBytes, reader);
    shared.level =
        new LevelRules(world -> title.apply(Objects.requireNonNull(in(world))), finished);
    return shared;
  }

  @Nullable LevelRules level() {
    return level;
  }

  /** Returns this run's data as the reader parsed it, or null if the run has none. */
  @SuppressWarnings("unchecked")
  public @Nullable T in(World world) {
    return world.hasService(Chosen.class) ? (T) world.service(Chosen.class).value() : null;
  }

  /**
   * Reads bytes as a run would.
   *
   * @throws IllegalArgumentException with the cause, if they are past the limit or the reader
   *     refuses them
   */
  public T read(byte[] bytes) {
    if (bytes.length > mostBytes) {
      throw new IllegalArgumentException(
          "Its starting data has "
              + Numerals.grouped(bytes.length)
              + " bytes, and the limit is "
              + Numerals.grouped(mostBytes));
    }
    try {
      return reader.apply(bytes.clone());
    } catch (IllegalArgumentException refusal) {
      throw refusal;
    } catch (RuntimeException e) {
      // Such as a reader that runs off the end of data that was cut short.
      throw new IllegalArgumentException("Its starting data is damaged", e);
    }
  }

  Object serviceOf(byte[] bytes) {
    return new Chosen(read(bytes));
  }
}
