package dev.pekoe.arcade.encore;

import dev.pekoe.ecs.World;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.Terrain;
import dev.pekoe.motion.Position;
import java.util.ArrayDeque;
import java.util.Deque;

/** How many tiles each cell of a room is from a goal, for one who could fly and pass doors. */
final class Distances {
  private static final int[][] WAYS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

  private final MapLayer ground;
  private final int[][] tiles;

  Distances(World world, Position goal) {
    Terrain terrain = Terrain.of(world);
    ground = terrain.map().layer("ground");
    tiles = new int[ground.columns()][ground.rows()];
    Deque<int[]> frontier = new ArrayDeque<>();
    frontier.add(new int[] {ground.columnAt(goal.x()), ground.rowAt(goal.y()), 1});
    while (!frontier.isEmpty()) {
      int[] next = frontier.remove();
      if (ground.contains(next[0], next[1]) && tiles[next[0]][next[1]] == 0) {
        tiles[next[0]][next[1]] = next[2];
        MapProperties cell = terrain.cell(ground, next[0], next[1]).properties();
        for (int[] way : WAYS) {
          if (!cell.flag("solid") || cell.flag("oneWay")) {
            frontier.add(new int[] {next[0] + way[0], next[1] + way[1], next[2] + 1});
          }
        }
      }
    }
  }

  int from(Position at) {
    return tiles[ground.columnAt(at.x())][ground.rowAt(at.y())];
  }
}
