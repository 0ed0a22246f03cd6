package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;

/** Set while the game's own menu is open over a track. Everything waits. */
public record TeaBreak() implements State {}
