package dev.pekoe.ecs.internal.schema;

/** An entity, as a list or a record holds one. */
public interface Handle {
  int index();

  int generation();
}
