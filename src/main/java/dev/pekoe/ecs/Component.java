package dev.pekoe.ecs;

/**
 * Marks a record as data that an entity can have. Its fields may be {@code double}, {@code int},
 * {@code boolean}, an enum, a {@code String}, an {@link Entity}, or a record or a {@code List} of
 * such things. For a record {@code Health}, the compiler writes {@code HealthColumns}.
 */
public interface Component {}
