package gridsolve.judge.fix;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.judge.finding.Finding;
import gridsolve.judge.source.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
  private static final String SEARCH =
      """
      #define SIDE 100
      int n, m, other[50];
      short far[SIDE][SIDE];
      int di[] = {-1, 0, 0, 0};
      int dj[] = {0, 1, 0, -1};
      bool inside(int i, int j) { return i < n && j < n; }
      void step(int i, int j) {
        far[i][j] = other[0];
      }
      """;

  /** The edited lines, the likeliest first. */
  private static List<String> edits(String name, String text, Finding... findings) {
    Source source = Source.of(name, text);
    return Edits.of(source, List.of(findings)).stream()
        .map(edit -> Fix.of(source, edit).after().strip())
        .toList();
  }

  private static String first(Finding.Kind kind, String text, int line) {
    return edits("a.cpp", SEARCH, new Finding(kind, text, line)).get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      textBlock =
          """
          a.c ~ if (a < b) f(); ~ if (a <= b) f();
          a.c ~ if (a && b) f(); ~ if (a || b) f();
          a.c ~ if (a && b) f(); ~ if (a && !b) f();
          a.c ~ if (!a) f(); ~ if (a) f();
          a.c ~ int a; if (a = 1) f(); ~ int a; if (a == 1) f();
          a.c ~ k[i] = 1 << q; ~ k[i] |= 1 << q;
          a.c ~ printf("%d", &a); ~ printf("%d", a);
          a.c ~ scanf("%d", a); ~ scanf("%d", &a);
          a.c ~ return -1; ~ return 0;
          a.c ~ int a[1000]; ~ int a[1050];
          a.c ~ int a[1 << 9]; ~ int a[1 << 10];
          a.c ~ short int a; ~ int a;
          a.cpp ~ const int N = 1e3; int a[N]; ~ const int N = 2000; int a[N];
          a.cpp ~ q.push_back(a); ~ q.push_front(a);
          a.cpp ~ set<int, less<int>> s; ~ set<int, greater<int>> s;
          a.cpp ~ void f(vector<int> v); ~ void f(vector<int> &v);
          A.java ~ int sum; ~ long sum;
          A.java ~ int n; f(new int[n]); ~ int n; f(new int[n + 1]);
          A.java ~ int nextRow, nextCol; f(nextRow); ~ int nextRow, nextCol; f(nextCol);
          a.py ~ if a and not b: f() ~ if a and b: f()
          a.py ~ a = b // 2 + 1 ~ a = b // 2 - 1
          a.py ~ p, q = f(); g(p) ~ p, q = f(); g(q)
          a.py ~ sys.setrecursionlimit(999) ~ sys.setrecursionlimit(10000000)
          """)
  void offers(String name, String before, String after) {
    assertThat(edits(name, before)).contains(after).doesNotContain(before).doesNotHaveDuplicates();
  }

  @Test
  void leavesCommentsStringsAndIncludesAlone() {
    assertThat(
            edits(
                "a.cpp", "#include <a1.h>\n// a < 1\n/* b\n + 2 */ \"c < \\\" 3\" '4' R\"(\" 5)\""))
        .isEmpty();
    assertThat(edits("A.java", "import java.util.*;\n\"\"\"\n a < 1 \"\n\"\"\" // 2")).isEmpty();
    assertThat(edits("a.py", "from a import *\n# a < 1\n'''\nb + 2\n''' f'{c + 3}'")).isEmpty();
  }

  @Test
  void takesNoAngleBracketForAComparison() {
    assertThat(edits("a.cpp", "vector<vector<T>> v; queue<T> q;"))
        .noneMatch(line -> line.contains("="));
  }

  @Test
  void aBadAccessPutsTheSizeOfItsArrayFirst() {
    assertThat(first(Finding.Kind.BAD_ACCESS, "", 0)).isNotEqualTo("#define SIDE 105");
    Finding named = new Finding(Finding.Kind.SIZE_THRESHOLD, "a write outside the array 'far'", 0);
    assertThat(edits("a.cpp", SEARCH, named))
        .startsWith("int far[SIDE][SIDE];", "#define SIDE 105");
    assertThat(edits("a.cpp", SEARCH, new Finding(Finding.Kind.BAD_ACCESS, "", 8)))
        .containsSubsequence("#define SIDE 105", "far[i][j] = other[1];", "#define SIDE 110000");
  }

  @Test
  void aLooseGuardIsTightenedBeforeItsArrayGrows() {
    String text = "int a[100];\nint f(int i, int n) {\nif (i > n) return 0;\nreturn a[i]; }";
    Finding access = new Finding(Finding.Kind.BAD_ACCESS, "", 4);
    Finding size = new Finding(Finding.Kind.SIZE_THRESHOLD, "", 0);
    assertThat(edits("a.c", text, access, size)).startsWith("if (i >= n) return 0;", "int a[105];");
  }

  @Test
  void otherFindingsPutTheirOwnEditsFirst() {
    assertThat(first(Finding.Kind.OVERFLOW, "", 0)).isEqualTo("int far[SIDE][SIDE];");
    assertThat(first(Finding.Kind.NOT_SQUARE, "", 0)).startsWith("bool inside").contains("< m");
    assertThat(first(Finding.Kind.MISSING_MOVE, "", 0)).startsWith("int di[]");
  }
}
