package dev.pekoe.bench.growth;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.web.Launcher;
import java.util.Arrays;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * Gives a page {@code measure(name, seed)}, which returns a {@link Measurement} as text. The page
 * plays an empty game, whose canvas and assets the workloads borrow.
 */
public final class GrowthLauncher implements Game {
  @JSFunctor
  interface Measure extends JSObject {
    String of(String name, int seed);
  }

  private static final Viewport VIEWPORT = new Viewport(1280, 720, 1280, 720);

  private GrowthLauncher() {}

  public static void main(String[] args) {
    Launcher.launch("growth", new GrowthLauncher());
  }

  @Override
  public GameInfo info() {
    return new GameInfo("growth", "Growth");
  }

  @Override
  public void setUp(World world, Schedule systems) {}

  @Override
  public void draw(World world, Graphics graphics) {
    publish((name, seed) -> measure(name, seed, AssetManager.of(world), graphics));
  }

  private static String measure(String name, int seed, AssetManager assets, Graphics host) {
    Feature feature =
        Feature.all().stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow();
    sizeCanvas(VIEWPORT.pixelWidth(), VIEWPORT.pixelHeight());
    Measurement.Starter starter =
        (workload, chosen) -> {
          Session session = new Session(workload, chosen, Map.of(), null, new byte[0], assets);
          return feature.draws() ? frames(session, host) : () -> workload.step.accept(session);
        };
    return Arrays.toString(Measurement.of(feature, seed, starter));
  }

  /** A tick and a frame, including the time that the browser takes to fill the pixels. */
  private static Runnable frames(Session session, Graphics host) {
    Graphics graphics =
        new Graphics(host.surface(), session.world(), new Interpolation(), action -> "");
    return () -> {
      session.systems().tick(session.world());
      startFrame();
      session.draw(graphics, VIEWPORT, 1);
      finishDrawing();
    };
  }

  @JSBody(
      params = {"width", "height"},
      script =
          "var canvas = document.querySelector('#stage canvas');"
              + " if (canvas.width !== width) { canvas.width = width; canvas.height = height; }")
  private static native void sizeCanvas(int width, int height);

  @JSBody(
      script = "document.querySelector('#stage canvas').getContext('2d').getImageData(0, 0, 1, 1);")
  private static native void finishDrawing();

  /** Draws a frame of the empty game, since the page's caches age by its frames. */
  @JSBody(script = "pekoe.step(1);")
  private static native void startFrame();

  @JSBody(params = "measure", script = "window.measure = measure;")
  private static native void publish(Measure measure);
}
