package gridsolve.judge.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import gridsolve.judge.Programs;
import gridsolve.judge.run.Executable;
import gridsolve.judge.run.Workspace;
import gridsolve.judge.source.NativeLanguage.Precompiled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedHeadersTest {
  private final SharedHeaders shared = new SharedHeaders();

  private String headersFor(String name, String headers) {
    Source source = Source.of(name, headers.replaceAll("\\w+", "#include <$0>\n"));
    return String.join(" ", shared.of(source, names -> new Precompiled(List.of(), names)).flags());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          // x;#include <a>;/* y;*/ # include<bits/stdc++.h> // z;#include <c.h> | a bits/stdc++.h c.h
          ;#include <a>;#define int long;#include <b> | a
          ;#include <a>;#pragma GCC target("avx2");#include <b> | a
          ;#include <a>;#include "own.h";#include <b> | a
          ;#include <a>;int x /* */;#include <b> | a
          /* */ int x /* */;#include <a> | ''
          /*;#include <a>;*/ | ''
          // x \\;#include <a> | ''
          /* *\\;/ #define x /* */;#include <a> | ''
          ;#include </etc/passwd> | ''
          ;#include <a/../../b> | ''
          """)
  void onlySystemHeadersThatNothingPrecedesCount(String lines, String headers) {
    assertThat(String.join(" ", SharedHeaders.leading(lines.replace(';', '\n'))))
        .isEqualTo(headers);
  }

  @Test
  void theLongestStartOfFourSourcesIsPrecompiled() {
    for (String headers : List.of("a b c", "a b", "a b d")) {
      assertThat(headersFor("a.cpp", headers)).isEmpty();
    }
    assertThat(headersFor("a.cpp", "a b c")).isEqualTo("a b");
    assertThat(headersFor("a.cpp", "a b e")).isEqualTo("a b");
    assertThat(headersFor("a.cpp", "b a")).isEmpty();
    assertThat(headersFor("a.c", "a b")).isEmpty();
    assertThat(headersFor("a.cpp", "a c")).isEqualTo("a");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "clang notices that the header was changed")
  void theCompilerUsesThePrecompiledFile() throws CompileError, IOException {
    Programs.assumeInstalled("g++");
    Source source =
        Source.of("a.cpp", "#pragma once\n#include <algorithm>\nint main() { std::min(0, 1); }");
    try (Workspace workspace = new Workspace(Map.of(), Optional.empty())) {
      Compilers compilers = new Compilers(workspace, Map.of(), List.of());
      Precompiled headers = Languages.CPP.precompileFor(source, compilers, List.of());
      Files.writeString(Path.of(headers.flags().get(1)), "#error the text was read");
      Executable built = Languages.CPP.build(source, compilers, List.of(), headers);
      assertThat(Path.of(built.command().get(0))).isExecutable();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g++     | cmath     | int y1 = 2; int part() { return y1; }                | true
          g++     | cmath     | int part() { return sqrt(4); }                       | false
          g++     | unguarded | int part() { return 2; }                             | true
          clang++ | cmath     | consteval int two() { return 2; } int part() { return two(); } | true
          """)
  void whatOtherSourcesIncludeDecidesNoBuild(
      String compiler, String header, String part, boolean builds, @TempDir Path folder)
      throws CompileError, IOException {
    Programs.assumeInstalled(compiler);
    Files.writeString(folder.resolve("unguarded"), "int once;");
    Files.writeString(folder.resolve("part.cpp"), part);
    String start = "#include <" + header + ">\nint part();\n";
    Path main = Files.writeString(folder.resolve("a.cpp"), start + "int main() { part(); }");
    try (Workspace workspace = new Workspace(Map.of(), Optional.empty())) {
      Compilers compilers =
          new Compilers(workspace, Map.of("CXX", compiler), List.of("-I", folder.toString()));
      for (int other = 0; other < 4; other++) {
        compilers.build(Source.of(other + ".cpp", start + "int main() {}"));
      }
      assertThat(catchThrowable(() -> compilers.build(Source.read(main.toString()))) == null)
          .isEqualTo(builds);
    }
  }
}
