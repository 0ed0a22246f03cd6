package dev.pekoe.tools;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.shell.flow.Address;
import dev.pekoe.ecs.SystemFailure;
import dev.pekoe.ecs.World;
import dev.pekoe.ui.Numerals;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Has a game's bot play on the JVM. */
public final class Simulator {

  private static final int DEFAULT_TICKS = 10_000;

  private Simulator() {}

  /**
   * Prints a summary and then the state hash. A replay's file is taken from a folder. Returns the
   * exit code.
   */
  public static int run(
      List<Game> games, List<String> args, Path folder, PrintStream out, PrintStream err) {
    Session session;
    int ticks;
    ReplayRecorder recorder;
    String file;
    try {
      if (args.isEmpty()) {
        throw new IllegalArgumentException("Name a game.");
      }
      Game game = Address.find(args.get(0), games);
      Map<String, String> flags = flags(args.subList(1, args.size()));
      int seed = RunConfig.parseSeed(Objects.requireNonNullElse(flags.remove("seed"), "0"));
      String tickText = flags.remove("ticks");
      ticks =
          tickText == null
              ? DEFAULT_TICKS
              : Numerals.parse("ticks", tickText, 0, Integer.MAX_VALUE);
      boolean isOption =
          game.info().options().stream().anyMatch(own -> own.name().equals("record"));
      file = isOption ? null : flags.remove("record");
      Map<String, Integer> options = new HashMap<>();
      flags.forEach((name, text) -> options.put(name, game.info().option(name).parse(text)));
      session = new Session(game, seed, options).autoplay();
      recorder =
          file == null
              ? null
              : new ReplayRecorder(RunConfig.of(game, seed, options, false), session);
    } catch (IllegalArgumentException e) {
      err.println(e.getMessage());
      return 2;
    }
    try {
      session.step(ticks);
    } catch (SystemFailure e) {
      e.printStackTrace(err);
    }
    if ((recorder != null && file != null && !write(recorder, folder, file, err))
        || session.hasFailed()) {
      return 1;
    }
    World world = session.world();
    out.println(
        session.info().id()
            + ": "
            + world.tick()
            + " ticks, "
            + world.entityCount()
            + (world.entityCount() == 1 ? " entity" : " entities"));
    if (session.isOver()) {
      out.println("Game over: " + world.state(GameOver.class).headline());
    }
    out.println(world.hash());
    return 0;
  }

  private static boolean write(ReplayRecorder recorder, Path folder, String file, PrintStream err) {
    int today =
        Integer.parseInt(LocalDate.now(ZoneOffset.UTC).format(DateTimeFormatter.BASIC_ISO_DATE));
    try {
      String text = recorder.finish("Bot", today, ReplayHeader.BOT).toText();
      Files.writeString(folder.resolve(file), text + "\n");
      return true;
    } catch (IOException | IllegalStateException | InvalidPathException e) {
      err.println("Could not record to " + file + ": " + e);
      return false;
    }
  }

  /** A game names its own options, so no parser can be told them beforehand. */
  private static Map<String, String> flags(List<String> args) {
    Map<String, String> flags = new LinkedHashMap<>();
    for (int i = 0; i < args.size(); i += 2) {
      if (!args.get(i).startsWith("--") || i + 1 == args.size()) {
        throw new IllegalArgumentException(
            "Expected --NAME VALUE at " + Numerals.quoted(args.get(i)) + ".");
      }
      flags.put(args.get(i).substring(2), args.get(i + 1));
    }
    return flags;
  }
}
