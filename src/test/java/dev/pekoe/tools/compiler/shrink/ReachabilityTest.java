package dev.pekoe.tools.compiler.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

class ReachabilityTest {
  private static final String SAMPLES = Type.getInternalName(Samples.class);

  @ParameterizedTest
  @ValueSource(
      classes = {
        Samples.Unset.class,
        Samples.Kinds.class,
        Samples.NeverFilled.class,
        Samples.FilledUnseen.class,
        Samples.Early.class,
        Samples.Incremented.class,
        Samples.EnumsByClass.class,
        Samples.Callbacks.class
      })
  void aProgramLosesItsDeadCodeAndRunsAsBefore(Class<?> program) throws Exception {
    Hierarchy classes = new Hierarchy(ReachabilityTest::read, name -> true);
    for (Class<?> sample : Samples.class.getNestMembers()) {
      classes.get(Type.getInternalName(sample));
    }
    Reachability reachability = new Reachability(classes, trigger -> List.of(), name -> false);
    reachability.enter(Type.getInternalName(program), "<init>", "()V");
    reachability.removeDeadCode();

    Map<String, byte[]> shrunk = new HashMap<>();
    for (ClassNode type : classes.loaded()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
      type.accept(writer);
      shrunk.put(type.name.replace('/', '.'), writer.toByteArray());
      assertThat(new String(writer.toByteArray(), ISO_8859_1)).doesNotContain("dead:");
    }
    assertThat(resultsOf(loaderOf(shrunk).loadClass(program.getName())))
        .isEqualTo(resultsOf(program));
  }

  private static List<String> resultsOf(Class<?> program) throws ReflectiveOperationException {
    Constructor<?> constructor = program.getDeclaredConstructor();
    constructor.setAccessible(true);
    IntFunction<?> instance = (IntFunction<?>) constructor.newInstance();
    return IntStream.range(0, 6).mapToObj(input -> "" + instance.apply(input)).toList();
  }

  private static ClassLoader loaderOf(Map<String, byte[]> classes) {
    return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  private static @Nullable ClassNode read(String name) {
    if (!name.startsWith(SAMPLES)) {
      return null;
    }
    try {
      ClassNode type = new ClassNode();
      new ClassReader(name).accept(type, ClassReader.SKIP_FRAMES);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
