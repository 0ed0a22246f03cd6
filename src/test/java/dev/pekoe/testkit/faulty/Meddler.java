package dev.pekoe.testkit.faulty;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Stats;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** A game of three modes, whose readers change the world when a test says so. */
public record Meddler(BiPredicate<String, World> meddles) implements Game {
  public static final Option LEVEL = new Option("level", 1, 3, 1);

  @Override
  public GameInfo info() {
    return new GameInfo("meddler", "Meddler")
        .option(LEVEL)
        .mode("Easy", LEVEL, 1)
        .mode("Hard", LEVEL, 2)
        .dailyMode("Daily", LEVEL, 3);
  }

  @Override
  public void setUp(World world, Schedule systems) {}

  @DeterminismExempt("it is for playing to find, not for reading the code")
  private <T> T read(String reader, World world, T answer) {
    if (meddles.test(reader, world)) {
      world.random().nextInt(9);
    }
    return answer;
  }

  @Override
  public void draw(World world, Graphics graphics) {
    read("draw", world, 0);
  }

  @Override
  public Camera camera(World world) {
    return read("camera", world, null);
  }

  @Override
  public double speed(World world) {
    return read("speed", world, 1.0);
  }

  @Override
  public List<Widget> widgets(World world, Stats stats) {
    return read("widgets", world, List.of());
  }

  @Override
  public Dialog dialog(World world) {
    return read("dialog", world, null);
  }

  @Override
  public String headline(World world, List<String> players) {
    return read("headline", world, "");
  }

  @Override
  public int seatAsked(World world) {
    return read("seatAsked", world, 0);
  }

  @Override
  public Music music(World world) {
    return read("music", world, null);
  }

  @Override
  public int score(World world) {
    return read("score", world, 0);
  }

  @Override
  public List<Widget.Readout> facts(World world) {
    return read("facts", world, List.of());
  }

  @Override
  public List<Widget.Readout> pauseFacts(World world) {
    return read("pauseFacts", world, List.of());
  }

  @Override
  public String result(World world) {
    return read("result", world, "");
  }

  @Override
  public void celebrateBest(World world) {
    read("celebrateBest", world, 0);
  }

  @Override
  public String status(World world) {
    return read("status", world, "");
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return read("checkpoint", world, Map.of());
  }
}
