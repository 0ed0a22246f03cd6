package dev.pekoe.arcade.elevenses.model;

import java.util.ArrayList;
import java.util.List;

/** What the trolley carries. Tracks store the ordinal. */
public enum Load {
  TEA("Tea for four"),
  PLATES("The best plates"),
  CAKE("A wedding cake"),
  EGGS("A bowl of eggs"),
  GLASSES("A tower of glasses");

  public final String label;

  Load(String label) {
    this.label = label;
  }

  /** Its pieces, stacked on a tray whose middle is at a place. */
  public List<Pose> pieces(double x, double tray) {
    List<Pose> pieces = new ArrayList<>();
    switch (this) {
      case TEA -> {
        stack(pieces, x - 34, tray, Look.TEAPOT);
        double top = tray;
        for (int i = 0; i < 4; i++) {
          top = stack(pieces, x + 26 + (i % 2 == 0 ? -1 : 2), top, Look.SAUCER, Look.CUP);
        }
      }
      case PLATES -> {
        double top = stack(pieces, x, tray, Look.PLATE, Look.PLATE);
        stack(pieces, x - 20, top, Look.CUP);
        top = stack(pieces, x + 20, top, Look.CUP);
        stack(
            pieces, x, top, Look.PLATE, Look.TEAPOT, Look.SAUCER, Look.JUG, Look.SAUCER, Look.CUP);
      }
      case CAKE -> {
        double top = tray;
        for (int width = 104; width >= 32; width -= 18) {
          pieces.add(Pose.standing(Look.CAKE, x, top, width, 30));
          top -= 30;
        }
        stack(pieces, x, top, Look.CHERRY);
      }
      case EGGS -> {
        stack(pieces, x, tray, Look.BOWL);
        for (int row = 0; row < 3; row++) {
          for (int i = 0; i < 4 - row; i++) {
            stack(pieces, x + 22 * i - 33 + 11 * row, tray - 7 - 19.1 * row, Look.EGG);
          }
        }
      }
      case GLASSES -> {
        double top = tray;
        for (int count = 3; count >= 1; count--) {
          double next = top;
          for (int i = 0; i < count; i++) {
            next = stack(pieces, x + 36 * i - 18 * (count - 1), top, Look.GLASS);
          }
          if (count > 1) {
            pieces.add(Pose.standing(Look.SALVER, x, next, 36 * count, 6));
          }
          top = next - 6;
        }
      }
    }
    return pieces;
  }

  public int count() {
    return pieces(0, 0).size();
  }

  /** Adds pieces one on another, and returns the top. */
  private static double stack(List<Pose> pieces, double x, double foot, Look... looks) {
    double top = foot;
    for (Look look : looks) {
      Pose piece =
          switch (look) {
            case SAUCER -> Pose.standing(look, x, top, 46, 8);
            case CUP -> Pose.standing(look, x, top, 30, 24);
            case TEAPOT -> Pose.standing(look, x, top, 50, 42);
            case PLATE -> Pose.standing(look, x, top, 84, 8);
            case JUG -> Pose.standing(look, x, top, 30, 34);
            case CHERRY -> Pose.standing(look, x, top, 16, 16);
            case BOWL -> Pose.standing(look, x, top, 116, 36);
            case EGG -> Pose.standing(look, x, top, 22, 22);
            case GLASS -> Pose.standing(look, x, top, 26, 38);
            default -> throw new IllegalArgumentException(look + " has no fixed size");
          };
      pieces.add(piece);
      top = piece.top();
    }
    return top;
  }
}
