package dev.pekoe.app.internal.runtime.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import org.junit.jupiter.api.Test;

class ReplayHeaderTest {
  @Test
  void aLongNameOrResultIsCutBetweenCharacters() {
    String faces = "😀".repeat(150);
    ByteWriter out = new ByteWriter();
    new ReplayHeader("game", 1, 0, 20270131, faces, "a" + faces, 0, 0).write(out);
    ReplayHeader read = ReplayHeader.read(new ByteReader(out.toBytes(), 0, out.size()));
    assertThat(read.player()).isEqualTo("😀".repeat(39) + "…");
    assertThat(read.result()).isEqualTo("a" + "😀".repeat(99) + "…");
  }
}
