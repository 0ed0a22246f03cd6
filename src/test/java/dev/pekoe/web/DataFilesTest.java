package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Sites;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest extends BrowserTest {
  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void everyKindOfValueIsAsJavaHasIt(String backend) throws IOException {
    serve(Sites.probe());
    open("game=bestiary&paused&backend=" + backend);
    step(3);
    assertThat(page.console()).isEmpty();
    assertThat(page.number("pekoe.tick")).isEqualTo(3);
  }
}
