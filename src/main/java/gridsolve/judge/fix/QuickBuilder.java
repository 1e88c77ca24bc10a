package gridsolve.judge.fix;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Executable;
import gridsolve.judge.source.Language;
import gridsolve.judge.source.Source;
import gridsolve.judge.source.Submission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Builds edits of one source as cheaply as it can. Any thread may use it. */
interface QuickBuilder {
  /** Builds a source, uses the build, and removes it. Nothing if it does not compile. */
  <T> Optional<T> withBuild(Source edited, Function<Executable, T> use);

  /** A builder whose programs run nearly as fast as the original. */
  static QuickBuilder of(Submission original) {
    Language language = original.source().orElseThrow().language();
    if (original.isNative()) {
      return new NativeBuilder(original, List.of("-O1"), Map.of());
    }
    return new QuickBuilder() {
      @Override
      public <T> Optional<T> withBuild(Source edited, Function<Executable, T> use) {
        try (TempFolder folder = original.program().workspace().newFolder()) {
          return language.quickBuild(edited, original, folder).map(use);
        }
      }
    };
  }
}
