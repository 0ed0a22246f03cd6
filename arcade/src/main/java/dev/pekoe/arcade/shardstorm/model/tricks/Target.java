package dev.pekoe.arcade.shardstorm.model.tricks;

import dev.pekoe.ecs.Component;

/** Marks a rock that a table began with, by its place in the table's list. */
public record Target(int number) implements Component {}
