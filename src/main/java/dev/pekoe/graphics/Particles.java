package dev.pekoe.graphics;

import dev.pekoe.math.Rng;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A pool of dots that fly, slow down and fade. */
final class Particles {
  private static final int MOST = 4000;
  private static final double DRAG_PER_SECOND = 3;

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

  /** The living ones first. The rest wait to be used again. */
  private final List<Particle> pool = new ArrayList<>();

  private int count;

  void add(double x, double y, Velocity velocity, Burst burst, Rng random) {
    if (count == MOST) {
      return;
    }
    if (count == pool.size()) {
      pool.add(new Particle());
    }
    Particle particle = pool.get(count++);
    particle.x = x;
    particle.y = y;
    particle.dx = velocity.dx();
    particle.dy = velocity.dy();
    particle.radius = burst.radius() * random.between(0.4, 1);
    particle.life = 1;
    particle.lifeLostPerSecond = 1 / (burst.seconds() * random.between(0.5, 1));
    particle.color = burst.color();
  }

  void advance(double dt) {
    double kept = Math.max(0, 1 - DRAG_PER_SECOND * dt);
    for (int i = count - 1; i >= 0; i--) {
      Particle particle = pool.get(i);
      particle.dx *= kept;
      particle.dy *= kept;
      particle.x += particle.dx * dt;
      particle.y += particle.dy * dt;
      particle.life -= particle.lifeLostPerSecond * dt;
      if (!(particle.life > 0)) {
        Collections.swap(pool, i, --count);
      }
    }
  }

  void clear() {
    count = 0;
  }

  void addTo(Swarm swarm, double secondsAgo, double alpha) {
    for (int i = 0; i < count; i++) {
      Particle particle = pool.get(i);
      swarm.dot(
          particle.x - particle.dx * secondsAgo,
          particle.y - particle.dy * secondsAgo,
          particle.radius * (0.3 + 0.7 * particle.life),
          particle.color,
          alpha * Math.min(1, 1.5 * particle.life));
    }
  }
}
