package dev.pekoe.arcade.shardstorm.model.ship;

/** The event that time has just begun to run forwards again. */
public record Resumed(int ticksUndone) {}
