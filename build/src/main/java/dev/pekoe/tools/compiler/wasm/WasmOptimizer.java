package dev.pekoe.tools.compiler.wasm;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContext;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenContributor;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.WasmCustomSection;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.render.WasmBinaryRenderer;
import org.teavm.backend.wasm.render.WasmBinaryStatsCollector;
import org.teavm.backend.wasm.render.WasmBinaryVersion;
import org.teavm.backend.wasm.render.WasmBinaryWriter;

/** Keeps the module that TeaVM builds, to write it a second time, smaller. */
public final class WasmOptimizer implements WasmGCCodeGenContributor {
  private static final int CUSTOM_SECTION = 0;
  private static final int HEADER_BYTES = 8;

  private @Nullable WasmModule built;

  @Override
  public void contribute(WasmGCCodeGenContext context, WasmGCCodeGenRegistry unused) {
    built = context.module();
  }

  /** Takes what TeaVM wrote. */
  public byte[] trim(byte[] written, boolean obfuscated) {
    WasmModule module = Objects.requireNonNull(built);
    StringPool strings = new StringPool(module);
    new ClassTables(module).fold();
    strings.shareMadeUpNames();
    BridgeMethods.share(module);
    DeadCodeElimination.prune(module);
    BridgeMethods.absorbMethods(module);
    DeadCodeElimination.prune(module);
    Locals.tidy(module);
    module.functions.forEach(LocalCoalescing::share);
    Locals.tidy(module);
    Fields.setThroughOwners(module);
    GzipOrdering.functions(module);
    GzipOrdering.globals(module);
    strings.write();
    GzipOrdering.signatures(module);
    DeadCodeElimination.declareReferences(module);
    WasmBinaryWriter output = new WasmBinaryWriter();
    new WasmBinaryRenderer(
            output,
            WasmBinaryVersion.V_0x1,
            obfuscated,
            null,
            null,
            null,
            null,
            WasmBinaryStatsCollector.EMPTY)
        .render(module, () -> notesForRuntime(written));
    return output.getData();
  }

  /** The sections that tell TeaVM's runtime what the module needs. */
  private static List<WasmCustomSection> notesForRuntime(byte[] written) {
    List<WasmCustomSection> notes = new ArrayList<>();
    ByteBuffer sections = ByteBuffer.wrap(written).position(HEADER_BYTES);
    while (sections.hasRemaining()) {
      int kind = sections.get();
      ByteBuffer section = ByteBuffer.wrap(sized(sections));
      String name =
          kind == CUSTOM_SECTION ? new String(sized(section), StandardCharsets.UTF_8) : "";
      if (name.startsWith("teavm.")) {
        notes.add(
            new WasmCustomSection(
                name, Arrays.copyOfRange(section.array(), section.position(), section.limit())));
      }
    }
    return notes;
  }

  /** Bytes that follow their count, which is written seven bits at a time. */
  private static byte[] sized(ByteBuffer from) {
    int count = 0;
    for (int shift = 0, part = -1; part < 0; shift += 7) {
      part = from.get();
      count |= (part & 0x7f) << shift;
    }
    byte[] bytes = new byte[count];
    from.get(bytes);
    return bytes;
  }
}
