package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import java.util.List;

/** Each seat's ship. */
public record Crew(List<Entity> ships) implements State {}
