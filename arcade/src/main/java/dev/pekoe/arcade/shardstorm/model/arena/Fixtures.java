package dev.pekoe.arcade.shardstorm.model.arena;

import dev.pekoe.ecs.State;
import java.util.List;

/** Obstacles that never move, and stand in place of a layout's, as on a table of Trick shots. */
public record Fixtures(List<Piece> pieces) implements State {}
