package gridsolve.judge.source;

import gridsolve.files.TempFolder;
import gridsolve.judge.run.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files that we give to a C or C++ compiler, such as a stand-in for {@code bits/stdc++.h}. */
final class CompilerFiles {
  private final Workspace workspace;
  private @Nullable Path written;

  CompilerFiles(Workspace workspace) {
    this.workspace = workspace;
  }

  synchronized Path folder() {
    if (written == null) {
      TempFolder folder = workspace.newFolder();
      for (String name : List.of("bits/stdc++.h", "checks.h", "bounds.c")) {
        try (InputStream in = CompilerFiles.class.getResourceAsStream(name)) {
          folder.write(name, Objects.requireNonNull(in).readAllBytes());
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
      // gcc links this library whenever it checks bounds, but bounds.c has all that is needed.
      folder.write("libubsan.a", "!<arch>\n".getBytes(StandardCharsets.US_ASCII));
      written = folder.path();
    }
    return written;
  }
}
