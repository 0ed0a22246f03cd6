package dev.pekoe.arcade.shardstorm.view;

import static dev.pekoe.arcade.shardstorm.view.Sketch.at;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.Picture;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/** A small moving picture of what each rank of each upgrade does, for its card. */
final class UpgradePictures {
  private static final Position SHIP = at(70, 175);
  private static final Position MIDDLE = at(280, 175);
  private static final double FIRE = 0.3;

  private final Sketch sketch;
  private final Graphics graphics;
  private final int rank;

  private UpgradePictures(Sketch sketch, int rank) {
    this.sketch = sketch;
    this.rank = rank;
    graphics = sketch.graphics;
  }

  static Picture of(Upgrade upgrade, int rank, int seat) {
    return new Picture(
        upgrade.title(rank),
        Sketch.WIDTH,
        Sketch.HEIGHT,
        graphics -> new UpgradePictures(new Sketch(graphics, seat), rank).draw(upgrade));
  }

  private void draw(Upgrade upgrade) {
    switch (upgrade) {
      case RICOCHET -> ricochet();
      case PIERCE -> pierce();
      case SPREAD -> spread();
      case BLADE -> blade();
      case WELL -> well();
      case SEEKER -> seeker();
      case LODESTONE -> lodestone();
      case SHATTER -> shatter();
      case TAIL_GUN -> tailGun();
      case TORCH -> torch();
      case MAGNET -> magnet();
      case ARC -> arc();
      case ECHO -> echo();
      case BUMPERS -> liveWalls();
      case MEND -> mend();
    }
    // It is known by this beside the arena.
    graphics.image(upgrade.icon, 40, 40, 64, 64, 0);
  }

  /** The ship shoots a rock. Returns when the shot hits. */
  private double shoot(Position rock, double radius) {
    double hit = sketch.shot(SHIP, rock, FIRE, true);
    sketch.rock(rock, radius, hit);
    sketch.ship(SHIP, Geometry.direction(SHIP, rock));
    return hit;
  }

  private void ricochet() {
    List<Position> rocks = List.of(at(280, 90), at(370, 280), at(490, 100));
    double hit = shoot(rocks.get(0), 34);
    for (int i = 1; i <= rank; i++) {
      hit = sketch.shot(rocks.get(i - 1), rocks.get(i), hit, false);
      sketch.rock(rocks.get(i), 34, hit);
    }
  }

  private void pierce() {
    Position last = at(rank == 1 ? 290 : 220, 175);
    double hit = shoot(last, 32);
    for (int i = 0; i < 2 * rank - 1; i++) {
      Position next = at(last.x() + (rank == 1 ? 170 : 92), 175);
      hit = sketch.shot(last, next, hit, true);
      sketch.rock(next, 32, hit);
      last = next;
    }
  }

  private void spread() {
    for (int side = -1; side <= 1; side++) {
      Position rock = at(470, 175 + 100 * side);
      sketch.rock(rock, 32, sketch.shot(SHIP, rock, FIRE, rank == 1));
      for (int volley = 1; rank > 1 && volley <= 3; volley++) {
        sketch.shot(SHIP, rock, FIRE + 0.4 * volley, false);
      }
    }
    sketch.ship(SHIP, 0);
  }

  private void blade() {
    sketch.rock(sketch.between(at(560, 175), at(430, 175), 0, 1.5), 34, 1.5);
    sketch.ship(MIDDLE, -Math.PI / 2);
    for (int i = 0; i < rank; i++) {
      Position blade = Geometry.ahead(MIDDLE, Maths.TAU * sketch.time / 1.5 + i * Math.PI, 115);
      sketch.image("foes.json#blade", blade, 84, 84, 14 * sketch.time);
    }
  }

  private void well() {
    Position centre = at(350, 175);
    double hit = shoot(centre, 22);
    double size = sketch.time < 2.3 ? 190 * sketch.share(hit, hit + 0.3) : 0;
    if (size > 0) {
      sketch.image("well.svg", centre, size, size, -5 * sketch.time);
    }
    double out = 140 - 85 * sketch.share(hit, 2.1) + (rank > 1 ? 260 * sketch.share(2.3, 3) : 0);
    for (int i = 0; i < 4; i++) {
      sketch.rock(Geometry.ahead(centre, 0.8 + 1.57 * i, out), 24, Sketch.LOOP);
    }
    sketch.burst(centre, 200, rank > 1 ? 2.3 : Sketch.LOOP, Palette.VIOLET);
  }

  /** The bar loses what a gold shot took before, and then in gold what it now takes too. */
  private void seeker() {
    Position foe = at(460, 105);
    List<Position> path = List.of(at(70, 280), at(220, 275), at(320, 245), at(400, 190), foe);
    double hit = FIRE;
    for (int i = 1; i < path.size(); i++) {
      hit = sketch.shot(path.get(i - 1), path.get(i), hit, true);
    }
    sketch.ship(path.get(0), 0);
    sketch.image("foes.json#drifter", foe, 120, 120, 0);
    sketch.burst(foe, 110, hit, Palette.PINK);
    int damage = Shot.GOLD_DAMAGE + UpgradeTuning.SEEKER_DAMAGE_PER_RANK * rank;
    for (int point = 0; point < 12; point++) {
      boolean lost = point >= 12 - damage * sketch.share(hit, hit + 0.5);
      boolean gained = point < 12 - damage + UpgradeTuning.SEEKER_DAMAGE_PER_RANK;
      graphics.box(
          300 + 21 * point,
          30,
          16,
          lost ? 8 : 24,
          !lost ? Palette.PINK : gained ? Palette.GOLD : 0x566089);
    }
  }

  private void lodestone() {
    Position first = at(210, 175);
    double hit = shoot(first, 40);
    for (int side = -1; side <= 1; side += 2) {
      Position bend = at(350, 175 + 120 * side);
      Position rock = at(500, 175 + (rank > 1 ? 45 : 105) * side);
      sketch.trace(first, sketch.between(first, bend, hit, hit + 0.4), Palette.ORANGE);
      sketch.fragment(first, bend, hit, hit + 0.4);
      sketch.fragment(bend, rock, hit + 0.4, hit + 0.9);
      sketch.rock(rock, 26, hit + 0.9);
    }
  }

  private void shatter() {
    double hit = shoot(MIDDLE, rank == 1 ? 52 : 24);
    for (int side = -1; rank == 1 && side <= 1; side++) {
      sketch.fragment(MIDDLE, Geometry.ahead(MIDDLE, 0.45 * side, 330), hit, hit + 1.8);
    }
    sketch.splinters(MIDDLE, 0, rank == 1 ? 0 : UpgradeTuning.SHATTER_SPLINTERS, hit);
  }

  private void tailGun() {
    for (int quarter = 0; quarter < 4; quarter += rank == 1 ? 2 : 1) {
      Position rock = Geometry.ahead(MIDDLE, quarter * Math.PI / 2, quarter % 2 == 0 ? 225 : 140);
      sketch.rock(rock, 26, sketch.shot(MIDDLE, rock, 0.8, false));
    }
    sketch.ship(MIDDLE, 0);
  }

  private void torch() {
    Position ship = at(470, 175);
    double length = 140 * rank;
    sketch.image(
        "foes.json#shot",
        at(440 - length / 2, 175),
        1.3 * length + 14 * Maths.sin(40 * sketch.time),
        110,
        0);
    sketch.rock(sketch.between(at(450 - length, -30), at(470 - length, 150), 0, 1.3), 32, 1.3);
    sketch.splinters(ship, Math.PI, rank > 1 ? UpgradeTuning.TORCH_SPLINTERS : 0, 0.8);
    sketch.ship(ship, 0);
  }

  private void magnet() {
    Position ship = at(240, 175);
    for (int i = 0; i < 3 && sketch.time < 1; i++) {
      sketch.image(
          "foes.json#shard",
          sketch.between(Geometry.ahead(ship, 2.4 + 0.7 * i, 210), ship, 0.3, 1),
          60,
          60,
          0);
    }
    sketch.burst(ship, 80, 1, Palette.GREEN);
    sketch.splinters(ship, 0, 2 * rank - 1, 1);
    sketch.rock(at(480, 175), 32, 1.45);
    sketch.ship(ship, -Math.PI / 2);
  }

  private void arc() {
    double hit = shoot(MIDDLE, 34);
    for (int i = 0; i < 2 * rank - 1; i++) {
      Position rock = Geometry.ahead(MIDDLE, 0.7 * (i - 1), 190);
      sketch.rock(rock, 28, hit + 0.2);
      if (sketch.time >= hit && sketch.time < hit + 0.9) {
        Position bend =
            Geometry.ahead(MIDDLE, 0.7 * (i - 1) + 0.25 * Maths.sin(12 * sketch.time + i), 100);
        graphics.stroke(
            new Path2D()
                .moveTo(MIDDLE.x(), MIDDLE.y())
                .lineTo(bend.x(), bend.y())
                .lineTo(rock.x(), rock.y()),
            7,
            Palette.SPARK);
      }
    }
  }

  private void echo() {
    if (sketch.time < 0.9) {
      graphics.text("<< REWIND", 300, 36, 40, Align.CENTER, Palette.VIOLET);
    }
    for (int i = 0; i < 3; i++) {
      sketch.rock(
          Geometry.ahead(MIDDLE, 1 + 2.1 * i, 115 + 260 * sketch.share(1, 2.6)), 28, Sketch.LOOP);
    }
    sketch.burst(MIDDLE, 140 + 45 * rank, 0.9, Palette.VIOLET);
    sketch.burst(MIDDLE, 90, 0.9, Palette.WHITE);
    sketch.ship(sketch.between(at(440, 175), MIDDLE, 0, 0.9), 0);
  }

  private void liveWalls() {
    Position spot = at(515, 175);
    sketch.edge();
    sketch.fragment(at(160, 40), spot, 0, 1);
    sketch.fragment(spot, at(-30, 350), 1, 2 - 0.15 * rank);
    sketch.burst(spot, 80, 1, Palette.GOLD);
    sketch.splinters(spot, Math.PI, UpgradeTuning.BUMPER_SPLINTERS_PER_RANK * rank, 1);
  }

  private void mend() {
    int links = rank == 1 ? UpgradeTuning.MEND_LINKS : UpgradeTuning.MEND_LINKS_AT_TOP_RANK;
    Position ship = at(170, 185);
    graphics.text(
        "×" + Math.max(1, Maths.floor(links * sketch.share(0, 1))),
        410,
        175,
        96,
        Align.CENTER,
        Palette.GOLD);
    for (int part = 0; part < (sketch.time < 1 ? 2 : 3); part++) {
      graphics.arc(
          ship.x(),
          ship.y(),
          76,
          10,
          2.1 * part,
          2.1 * part + 1.7,
          part == 2 ? Palette.GREEN : Palette.CYAN);
    }
    sketch.burst(ship, 140, 1, Palette.GREEN);
    sketch.ship(ship, -Math.PI / 2);
  }
}
