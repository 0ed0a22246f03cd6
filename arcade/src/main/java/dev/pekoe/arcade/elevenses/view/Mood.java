package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Trolley;
import java.util.List;

/** A face. The servants have all five, and the duchess the calm, the aghast and the glad. */
enum Mood {
  CALM("calm"),
  KEEN("keen"),
  WORRIED("worried"),
  AGHAST("aghast"),
  GLAD("glad");

  /** For how long a loss is mourned. */
  private static final int SHOCK_TICKS = 50;

  final String frame;

  Mood(String frame) {
    this.frame = frame;
  }

  static Mood ofServant(Trolley trolley, List<Prop> props, boolean arrived) {
    if (trolley.wreckTicks() > 0 || isShocking(props)) {
      return AGHAST;
    } else if (arrived) {
      return isMostlyWhole(props) ? GLAD : WORRIED;
    } else if (trolley.airTicks() > 12) {
      return trolley.peril() > 0.5 ? AGHAST : WORRIED;
    }
    return trolley.peril() > 0.3 ? WORRIED : trolley.pace().dx() > 300 ? KEEN : CALM;
  }

  static Mood ofDuchess(List<Prop> props, boolean arrived) {
    return isShocking(props) || (arrived && !isMostlyWhole(props)) ? AGHAST : arrived ? GLAD : CALM;
  }

  private static boolean isShocking(List<Prop> props) {
    for (Prop prop : props) {
      Piece piece = prop.piece();
      if (piece != null && piece.isLost() && piece.ticks() < SHOCK_TICKS) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMostlyWhole(List<Prop> props) {
    int balance = 0;
    for (Prop prop : props) {
      balance += prop.piece() == null ? 0 : prop.isLost() ? -1 : 1;
    }
    return balance > 0;
  }
}
