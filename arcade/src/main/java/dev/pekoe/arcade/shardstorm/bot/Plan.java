package dev.pekoe.arcade.shardstorm.bot;

/**
 * What a bot does until its next thought.
 *
 * @param heading where to point the nose
 * @param flees whether to thrust along the heading, rather than to brake and aim along it
 * @param fires whether something is there to be hit
 * @param hurries whether to fire without waiting for a gold shot
 */
record Plan(double heading, boolean flees, boolean fires, boolean hurries) {}
