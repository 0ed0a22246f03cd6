package dev.pekoe.graphics;

import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Viewport;
import java.util.List;

/**
 * The screen or a view while it is drawn: where it is, its camera, and the effects that it owes.
 */
final class Pane {
  DrawState.Clip clip = new DrawState.Clip(0, 0, 1, 1, false);
  boolean particlesDrawn;
  boolean marksDrawn;

  private List<Effects> effects = List.of();
  private Camera camera = new Camera(0, 0, 1);

  /** Its size in screen units, and its middle in pixels. */
  private double width;

  private double height;
  private double middleX;
  private double middleY;

  void startScreen(Viewport screen, Camera camera, List<Effects> effects) {
    place(screen.width(), screen.height(), screen.pixelWidth() / 2.0, screen.pixelHeight() / 2.0);
    clip = new DrawState.Clip(0, 0, screen.pixelWidth(), screen.pixelHeight(), false);
    start(camera, effects);
  }

  void place(double width, double height, double middleX, double middleY) {
    this.width = width;
    this.height = height;
    this.middleX = middleX;
    this.middleY = middleY;
  }

  ScreenSize size() {
    return new ScreenSize(width, height);
  }

  void start(Camera steady, List<Effects> shown) {
    effects = shown;
    camera = steady;
    for (Effects one : shown) {
      camera = one.shaken(camera);
    }
    particlesDrawn = false;
    marksDrawn = false;
  }

  void lookAtWorld(Projection view) {
    view.look(camera.x(), camera.y(), camera.zoom(), middleX, middleY);
    view.rotateAbout(middleX, middleY, -camera.angle());
  }

  void lookAtScreen(Projection view) {
    view.look(width / 2, height / 2, 1, middleX, middleY);
  }

  void addParticles(Swarm swarm, double secondsAgo, double alpha) {
    particlesDrawn = true;
    for (Effects one : effects) {
      one.particles.addTo(swarm, secondsAgo, alpha);
    }
  }

  void drawMarks(Graphics graphics, double secondsAgo) {
    if (!marksDrawn) {
      marksDrawn = true;
      for (Effects one : effects) {
        one.drawMarks(graphics, secondsAgo);
      }
    }
  }

  /** How far its camera is turned. */
  double angle() {
    return camera.angle();
  }
}
