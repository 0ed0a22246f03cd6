package dev.pekoe.ecs;

/**
 * Marks a record as data that an entity can have. Its fields may be {@code double}, {@code float},
 * {@code int}, {@code long}, {@code boolean}, an enum, a {@code String}, an {@link Entity}, or a
 * record, a sealed interface or a {@code List} of those. For a record {@code Health}, the compiler
 * generates the storage class {@code HealthColumns}.
 */
public interface Component {}
