package dev.pekoe.arcade.shardstorm.model.arena;

import static dev.pekoe.arcade.shardstorm.model.arena.Piece.bumper;
import static dev.pekoe.arcade.shardstorm.model.arena.Piece.pillar;
import static dev.pekoe.arcade.shardstorm.model.arena.Piece.wall;

import java.util.List;

/** The table of arenas. Each leaves room for a large rock between its pieces and the edge. */
public enum Layout {
  OPEN,
  GATEPOSTS,
  COLONNADE,
  PINBALL,
  DIAMOND,
  SHELVES,
  BUNKERS,
  FLOES,
  SLUICES,
  ORBIT,
  TURBINES,
  /** It has a current too, which carries rocks and ships round the middle. */
  WHIRLPOOL;

  /** The speed that the current adds in a second. */
  public static final double CURRENT = 150;

  List<Piece> pieces() {
    return switch (this) {
      case OPEN -> List.of();
      case GATEPOSTS -> List.of(pillar(290, 540), pillar(1630, 540));
      case COLONNADE ->
          List.of(pillar(480, 310), pillar(1440, 310), pillar(480, 770), pillar(1440, 770));
      case PINBALL ->
          List.of(
              bumper(360, 540),
              bumper(700, 270),
              bumper(700, 810),
              bumper(1220, 270),
              bumper(1220, 810),
              bumper(1560, 540));
      case DIAMOND ->
          List.of(pillar(960, 230), pillar(960, 850), bumper(430, 540), bumper(1490, 540));
      case BUNKERS ->
          List.of(
              wall(450, 540, 300, 90),
              wall(1470, 540, 300, 90),
              wall(960, 250, 300, 0),
              wall(960, 830, 300, 0));
      case SHELVES ->
          List.of(
              wall(400, 310, 260, -40),
              wall(1520, 310, 260, 40),
              wall(400, 770, 260, 40),
              wall(1520, 770, 260, -40));
      case FLOES ->
          List.of(
              wall(560, 540, 300, 90).swinging(0, 200, 0),
              wall(1360, 540, 300, 90).swinging(0, 200, 0.5));
      case SLUICES ->
          List.of(
              wall(960, 280, 380, 0).swinging(520, 0, 0),
              wall(960, 800, 380, 0).swinging(520, 0, 0.5));
      case ORBIT, WHIRLPOOL ->
          List.of(
              bumper(960, 540).swinging(640, 330, 0),
              bumper(960, 540).swinging(640, 330, 1 / 3.0),
              bumper(960, 540).swinging(640, 330, 2 / 3.0));
      case TURBINES ->
          List.of(wall(500, 540, 420, 90).spinning(0.7), wall(1420, 540, 420, 90).spinning(-0.7));
    };
  }
}
