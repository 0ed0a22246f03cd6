package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The butler and the tea lady: painted heads and bodies, joined by limbs that bend like hose. */
enum Servant {
  BUTLER("butler ", 0x3d3a5c, 0x77748e, 12),
  LADY("lady ", 0x2f9c94, 0xf3d9c4, 8);

  private static final double ARM = 56;
  private static final double NECK = 55;

  private final String name;
  private final int sleeve;
  private final int hose;
  private final double legWidth;

  Servant(String name, int sleeve, int hose, double legWidth) {
    this.name = name;
    this.sleeve = sleeve;
    this.hose = hose;
    this.legWidth = legWidth;
  }

  static Servant ofSeat(int seat) {
    return seat == 0 ? BUTLER : LADY;
  }

  void head(Graphics graphics, Mood mood, double x, double y, double scale) {
    Sheet.CAST.draw(graphics, name + mood.frame, x, y, scale, 0);
    Sheet.CAST.draw(graphics, name + "hat", x, y - 56 * scale, scale, 0);
  }

  /** A ghost has limbs of one pale colour, since a tint reaches only the painted parts. */
  void draw(Graphics graphics, Posture posture, Mood mood, boolean ghost) {
    Position hip = posture.hip();
    double lean = posture.lean();
    Position shoulder = Posture.above(hip, lean, Posture.TORSO);
    int sleeves = ghost ? TrolleyView.GHOST : sleeve;
    int legs = ghost ? TrolleyView.GHOST : hose;
    leg(graphics, posture, posture.farFoot(), legs);
    arm(graphics, shoulder, posture.farHand(), sleeves);
    leg(graphics, posture, posture.nearFoot(), legs);
    double tail =
        this == BUTLER
            ? Math.max(lean, 0) * 0.6 + 1.1 * posture.flutter()
            : 0.8 * lean + 0.2 * posture.flutter();
    Sheet.CAST.draw(
        graphics, name + "tail", hip.x() - (this == BUTLER ? 7 : 0), hip.y() - 2, 1, tail);
    Sheet.CAST.draw(graphics, name + "body", hip.x(), hip.y(), 1, lean);
    Position neck = Posture.above(hip, lean, NECK);
    double nod = 0.3 * lean - (mood == Mood.CALM ? 0.22 : 0.12);
    Sheet.CAST.draw(graphics, name + mood.frame, neck.x() + 2, neck.y(), 1, nod);
    // The butler's hair is not his own.
    double loose = Math.max(posture.flight(), mood == Mood.AGHAST ? 0.7 : 0);
    Position crown = Posture.above(neck, nod - 0.2 * loose, 56 + 26 * loose);
    Sheet.CAST.draw(
        graphics, name + "hat", crown.x() + 2, crown.y(), 1, nod - 0.5 * loose * posture.flutter());
    arm(graphics, shoulder, posture.nearHand(), sleeves);
  }

  private void leg(Graphics graphics, Posture posture, Position foot, int color) {
    Position hip = posture.hip();
    Ink.tube(graphics, limb(hip, foot.x(), foot.y() - 8, Posture.LEG, -1), legWidth, color);
    double trailing = Maths.atan2(hip.x() - foot.x(), foot.y() - hip.y());
    Sheet.CAST.draw(
        graphics, name + "shoe", foot.x(), foot.y() - 4, 1, 0.9 * trailing * posture.haste());
  }

  private static void arm(Graphics graphics, Position shoulder, Position hand, int color) {
    Ink.tube(
        graphics,
        limb(shoulder, hand.x(), hand.y(), ARM, hand.x() < shoulder.x() ? -1 : 1),
        9,
        color);
    Sheet.CAST.draw(graphics, "glove", hand.x(), hand.y());
  }

  /** It bows to one side by as much as keeps its length. */
  private static Path2D limb(Position from, double x, double y, double length, int side) {
    double across = x - from.x();
    double down = y - from.y();
    double span = Math.max(1, Maths.length(across, down));
    double bow = side * 0.85 * Math.sqrt(Math.max(16, length * length - span * span)) / span;
    return new Path2D()
        .moveTo(from.x(), from.y())
        .curveTo(from.x() + across / 2 - down * bow, from.y() + down / 2 + across * bow, x, y);
  }
}
