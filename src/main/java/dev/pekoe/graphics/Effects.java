package dev.pekoe.graphics;

import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Decoration: particles and screen shake. Systems ask for it, but it has its own random numbers and
 * nothing can be read back, so it never changes a result.
 */
public final class Effects {
  private static final int MOST_PARTICLES = 4000;
  private static final double DRAG_PER_SECOND = 3;
  private static final double SHAKE_DECAY_PER_SECOND = 12;

  private static final class Particle {
    double x;
    double y;
    double dx;
    double dy;
    double radius;
    double life;
    double lifeLostPerSecond;
    int color;
  }

  private final Rng random = new Rng(0);

  /** The living ones first. The rest wait to be used again. */
  private final List<Particle> particles = new ArrayList<>();

  private int count;
  private double shake;
  private double shakeX;
  private double shakeY;

  /** No effects yet. */
  public Effects() {}

  /** Throws particles from a place. */
  public void burst(Position from, Burst burst) {
    for (int i = 0; i < burst.count() && count < MOST_PARTICLES; i++) {
      if (count == particles.size()) {
        particles.add(new Particle());
      }
      Particle particle = particles.get(count++);
      Velocity velocity =
          Velocity.towards(random.between(0, Maths.TAU), burst.speed() * random.between(0.15, 1));
      particle.x = from.x();
      particle.y = from.y();
      particle.dx = velocity.dx();
      particle.dy = velocity.dy();
      particle.radius = burst.radius() * random.between(0.4, 1);
      particle.life = 1;
      particle.lifeLostPerSecond = 1 / (burst.seconds() * random.between(0.5, 1));
      particle.color = burst.color();
    }
  }

  /** Jolts the view by up to this many world units. It settles within a third of a second. */
  public void shake(double distance) {
    shake = Math.max(shake, distance);
  }

  /** Ages everything. The engine calls this once a tick. */
  public void advance(double dt) {
    double kept = Math.max(0, 1 - DRAG_PER_SECOND * dt);
    for (int i = count - 1; i >= 0; i--) {
      Particle particle = particles.get(i);
      particle.dx *= kept;
      particle.dy *= kept;
      particle.x += particle.dx * dt;
      particle.y += particle.dy * dt;
      particle.life -= particle.lifeLostPerSecond * dt;
      if (!(particle.life > 0)) {
        Collections.swap(particles, i, --count);
      }
    }
    shakeX = random.between(-shake, shake);
    shakeY = random.between(-shake, shake);
    shake = shake < 0.2 ? 0 : shake * Math.max(0, 1 - SHAKE_DECAY_PER_SECOND * dt);
  }

  /** Removes everything. The engine calls this after seeking. */
  public void clear() {
    count = 0;
    shake = 0;
    shakeX = 0;
    shakeY = 0;
  }

  /** A camera with the shake added. */
  public Camera shaken(Camera camera) {
    return new Camera(camera.x() + shakeX, camera.y() + shakeY, camera.zoom());
  }

  /** Draws the particles as they were {@code secondsAgo}. The engine calls this after the game. */
  public void draw(Graphics graphics, double secondsAgo) {
    graphics.swarm(
        swarm -> {
          for (int i = 0; i < count; i++) {
            Particle particle = particles.get(i);
            swarm.dot(
                particle.x - particle.dx * secondsAgo,
                particle.y - particle.dy * secondsAgo,
                particle.radius * (0.3 + 0.7 * particle.life),
                particle.color,
                1.5 * particle.life);
          }
        });
  }
}
