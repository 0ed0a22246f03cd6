package dev.pekoe.ecs.internal.state;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the {@link StateBuffer}s of one service as bytes, and reads them back. */
public final class BufferCodec {
  private static final int NO_LABEL = 0;
  private static final int NAME = 1;
  private static final int LAYOUT = 2;
  private static final int END = 0xff;

  private interface EntryVisitor {
    /** A value that is no object is at {@code place} in the buffer's ints or doubles. */
    void visit(int kind, @Nullable Object label, int place, @Nullable Object value);
  }

  private final Stateful service;

  /** A layout is code, so it is found by its place among those that the service always writes. */
  private @Nullable List<Object> layouts;

  public BufferCodec(Stateful service) {
    this.service = service;
  }

  /** The moments in a buffer. Those of a rewind buffer are left out unless {@code all} is set. */
  public static List<Snapshot> momentsOf(StateBuffer buffer, boolean all) {
    List<Snapshot> found = new ArrayList<>();
    forEach(
        buffer,
        (kind, label, place, value) -> {
          if (kind == StateBuffer.MOMENTS && value != null && (all || buffer.lasting)) {
            for (Snapshot moment : (@Nullable Snapshot[]) value) {
              if (moment != null) {
                found.add(moment);
              }
            }
          }
        });
    return found;
  }

  /** Writes only the objects that the service kept, which shows the output their references. */
  public void writeKept(StateBuffer buffer, StateOutput out) {
    if (service instanceof KeepsObjects keeper) {
      forEach(
          buffer,
          (kind, label, place, value) -> {
            if (kind == StateBuffer.OBJECT && value != null) {
              keeper.writeKept(value, out);
            }
          });
    }
  }

  /** A moment is written as its number, and one that has no number as missing. */
  public void write(StateBuffer buffer, Map<Snapshot, Integer> moments, StateOutput out) {
    out.writeBoolean(buffer.lasting);
    forEach(
        buffer,
        (kind, label, place, value) -> {
          out.bytes.oneByte(kind);
          out.bytes.oneByte(label == null ? NO_LABEL : label instanceof String ? NAME : LAYOUT);
          if (label instanceof String name) {
            out.writeString(name);
          }
          switch (kind) {
            case StateBuffer.SUBJECT -> {}
            case StateBuffer.INT, StateBuffer.BOOLEAN -> out.bytes.signed(buffer.ints[place]);
            case StateBuffer.DOUBLE -> out.writeDouble(buffer.doubles[place]);
            case StateBuffer.STRING -> out.writeString((String) value);
            case StateBuffer.ENTITY, StateBuffer.OWNER -> out.writeEntity((Entity) value);
            case StateBuffer.OBJECT -> {
              out.writeBoolean(value != null);
              if (value != null) {
                keeper().writeKept(value, out);
              }
            }
            case StateBuffer.MOMENTS -> {
              @Nullable Snapshot[] kept = (@Nullable Snapshot[]) Objects.requireNonNull(value);
              out.bytes.number(kept.length);
              for (Snapshot moment : kept) {
                out.bytes.signed(moment == null ? -1 : moments.getOrDefault(moment, -1));
              }
            }
            default -> ArrayCodec.write((SavedArray) Objects.requireNonNull(value), null, out);
          }
        });
    out.bytes.oneByte(END);
  }

  /** The list has the moments that were read before, by number. */
  public StateBuffer read(List<Snapshot> moments, StateInput in, MemoryTally tally) {
    StateBuffer buffer = new StateBuffer(service, tally);
    buffer.lasting = in.readBoolean();
    int layoutsRead = 0;
    for (int kind = in.bytes.oneByte(); kind != END; kind = in.bytes.oneByte()) {
      int label = in.bytes.oneByte();
      buffer.entry(
          kind,
          label == NAME ? in.readString() : label == LAYOUT ? layouts().get(layoutsRead++) : null);
      switch (kind) {
        case StateBuffer.SUBJECT -> {}
        case StateBuffer.INT, StateBuffer.BOOLEAN -> buffer.add(in.bytes.signed());
        case StateBuffer.DOUBLE -> buffer.addDouble(in.readDouble());
        case StateBuffer.STRING -> buffer.addObject(in.readString());
        case StateBuffer.ENTITY, StateBuffer.OWNER -> buffer.addObject(in.readEntity());
        case StateBuffer.OBJECT ->
            buffer.addObject(in.readBoolean() ? keeper().readKept(in) : null);
        case StateBuffer.MOMENTS -> buffer.addObject(readMoments(moments, in, tally));
        case StateBuffer.INTS -> buffer.addObject(ArrayCodec.read(new int[0], null, in, tally));
        default -> buffer.addObject(ArrayCodec.read(new double[0], null, in, tally));
      }
    }
    return buffer;
  }

  private static @Nullable Snapshot[] readMoments(
      List<Snapshot> moments, StateInput in, MemoryTally tally) {
    @Nullable Snapshot[] kept = new Snapshot[in.bytes.number()];
    for (int i = 0; i < kept.length; i++) {
      int number = in.bytes.signed();
      if (number >= 0) {
        kept[i] = moments.get(number);
        tally.share(moments.get(number).contents());
      }
    }
    return kept;
  }

  private KeepsObjects keeper() {
    if (service instanceof KeepsObjects keeper) {
      return keeper;
    }
    throw new IllegalStateException("A service that keeps objects must implement KeepsObjects");
  }

  private List<Object> layouts() {
    if (layouts == null) {
      List<Object> found = new ArrayList<>();
      forEach(
          new StateBuffer(service, StateBuffer.Scope.WITHOUT_MOMENTS, null, new MemoryTally()),
          (kind, label, place, value) -> {
            if (label != null && !(label instanceof String)) {
              found.add(label);
            }
          });
      layouts = found;
    }
    return layouts;
  }

  private static void forEach(StateBuffer buffer, EntryVisitor visitor) {
    int nextDouble = 0;
    int nextObject = 0;
    for (int nextInt = 0; nextInt < buffer.intCount; ) {
      int kind = buffer.ints[nextInt++];
      Object label = buffer.objects[nextObject++];
      switch (kind) {
        case StateBuffer.SUBJECT -> visitor.visit(kind, label, 0, null);
        case StateBuffer.INT, StateBuffer.BOOLEAN -> visitor.visit(kind, label, nextInt++, null);
        case StateBuffer.DOUBLE -> visitor.visit(kind, label, nextDouble++, null);
        default -> visitor.visit(kind, label, 0, buffer.objects[nextObject++]);
      }
    }
  }
}
