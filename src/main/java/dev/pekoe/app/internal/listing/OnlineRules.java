package dev.pekoe.app.internal.listing;

import java.util.Map;

/**
 * What a game has said about online play.
 *
 * @param twoSeats the options that give a run two seats
 */
public record OnlineRules(Map<String, Integer> twoSeats) {}
