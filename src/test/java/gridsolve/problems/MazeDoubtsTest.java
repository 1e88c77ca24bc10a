package gridsolve.problems;

import static gridsolve.problems.Examples.answers;
import static gridsolve.problems.Examples.refuses;
import static gridsolve.problems.Examples.refusesWith;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolve.cli.Cli;
import gridsolve.cli.Cli.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pasted maps that are easy to misread. In the examples, a slash ends a line. */
class MazeDoubtsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Alpha//S.#.E/..#..",
        "#1/S#E/.#.",
        "S.#.E/..#../=> -1",
        "Level 1/S..#..E/...#...",
        "3 3/S#E/.#./.#./YES",
        "3 3/S#E/.#./.#./YES/6/DDRRUU",
        "; 1//S#E/.#.",
        "Title/=======/S.#.E/..#..",
        "Level 1,,/S,#,E/.,#,.",
        "left,middle,right/S,#,E/.,#,."
      })
  void textThatIsUnlikeTheRowsIsSkipped(String map) {
    Result result = Examples.run("maze", map);
    assertThat(result.out()).as(result.err()).isEqualTo("-1\n");
    assertThat(result.err().lines()).isNotEmpty().allMatch(line -> line.contains("skipped"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          ! SXE/.X./... ! 1:2: the result depends on what 'X' is; name all walls with --wall
          ! `> S../> ###/> ..E` ! 1:1: the result depends on what '>' is
          ! `> S  /> ###/>   E` ! 1:1: the result depends on what '>' is
          ! `#Maze/S.#.E/..#..` ! 1:2: the result depends on what 'M' is
          ! MAZE/E#.S/.#.. ! what 'M' is
          ! `# # # # #/# S #   #/#     E #/# # # # #` ! may be one space or two
          --from 🐭 --to 🧀 ! ⬛⬛⬛⬛⬛/⬛🐭  🧀⬛/⬛⬛⬛⬛⬛ ! may be one space or two
          --to border ! +--+--+/|S |  |/+--+  +/|     |/+--+  + ! may be its exits or all its outer cells
          ! 4 4/+--+--+/|S |E |/+  +  +/|     |/+--+--+ ! expected 4 rows, found 2
          ! S.#.E/..#../….. ! 3:1: the result depends on what '…' is
          ! S,#,E/.,#,./mud,mud,mud ! the result depends on
          ! S#E  % start/.#.  % mid/...  % end ! a row with other text on its line
          ! BASE/S#.E/.#.. ! what 'B' is
          ! ...Map/.S#E../..#... ! what 'M' is
          ! S#E/.#./YES ! 3:1: the result depends on what 'Y' is
          ! 123/S#E/.#. ! what '1' is
          ! =====/S.#.E/..#.. ! what '=' is
          ! A,B,C/S,#,E/.,#,. ! what 'A' is
          ! |S|.|#|E|/|.|.|#|.|/|.|.|.|.| ! what '|' is
          ! S..,/###,/E.., ! what ',' is
          ! +---+/|S#E|/|.#.|/+---+ ! what '+' is
          ! 1 S../2 ###/3 E.. ! what '1' is
          ! 9 #.S#/10 #.##/11 #.E# ! what '9' is
          ! S...E - SE/..... - ab ! what '-' is
          ! S..E/MAP2/S.E. ! what 'M' is
          --ask regions ! `#####/#.a.#/#####` ! what 'a' is
          --ask farthest ! S..#a ! what 'a' is
          --slide ! S..E/###a ! what 'a' is
          --hazard F ! SE..F/####a ! what 'a' is
          --distances ! `S.a/...` ! what 'a' is
          --distances ! `S.#a/..#b` ! what 'a' is
          --from 2,3 --to 2,4 ! `>#####/>#...#/>#####` ! what '>' is
          --json ! `>####/>#SE#/>#..#` ! what '>' is
          --json ! `S.a#E/...#.` ! what 'a' is
          --to border ! `a.S../a.#../a....` ! what 'a' is
          --break 1 ! `S#aE/.##.` ! what 'a' is
          --moves knight ! S|.|./.|.|./.|E|. ! what '|' is
          --cost digits --from 1,1 --distances ! 123/456/78 ! 3:1: this line may be a row
          --cost digits --from 2,1 --to 3,3 ! 2 3 1/1 1 1/1 1 1 ! 1:1: this line may be a row
          --cost digits --from 1,1 --to 2,3 ! 1 2 3/4 5/6 7 8 ! row 2 has 2 values
          --cost digits --from 1,1 --to 2,3 ! 1 131/2 191 ! found '131'
          --cost digits --from 2,2 --to 3,3 ! ,0,1/0,5,5/1,5,5 ! numbered rows
          --wall T --from 1,1 --to 2,1 ! `[[False False]/ [ True False]]` ! found 'False'
          ! `S # E/  #/   ` ! whether the floor goes on here
          ! `    S   /    ####/    E   ` ! whether the floor goes on here
          ! `S../ ###/..E` ! the rows are equally long but have different indents
          ! `S  #/#\t#/#  E` ! a tab
          ! ..#  <- the top/S#E/.#. ! a row with other text on its line
          --wall 1 --from 1,1 --to 2,2 ! `[[0 0]/... / [0 0]]` ! numpy shortened the array
          ! Size: 3x3/S#E/.#. ! expected 3 rows, found 2
          ! Grid size = 3 x 4/S#E/.#./... ! row 1 has 3 values, expected 4
          ! 5x3/.../#../.#./S../YES ! what 'Y' is
          ! `1 .#./2 .#./3 .#./4 .#./5 .#./6 .#./7 .#./8 .#./9 S#E/10 ...` ! what '1' is
          ! `2/3/S  /  #/E  /S  /  #/E  ` ! expected 2 rows, found more
          ! 3 3/S#E/.#./.. ! row 3 has 2 values, expected 3
          ! 3 4/S#E/.#./... ! row 1 has 3 values, expected 4
          ! char m[2][2] = {'S','.',/'E','#'}; ! this list has no inner lists
          ! ["S#E", ".."] ! row 2 has 2 values, expected 3
          ! a = "S#E"/b = "..." ! a second list
          --wall 1 --from 1,1 --to 1,3 ! [0,1,0]/[0,1,0]//[0,0,0]/[0,0,0] ! a second list
          ! `#####/#S#E#/#...#/#####/#####/#S.E#/#####` ! 5:1: expected one map
          ! `#S###/#...#/###E#/#S###/#.E.#/#####` ! 4:1: expected one map
          ! S#E/.../S...E/..... ! 3:1: expected one map
          ! +---+---+/| S | . |/+---+---+/| . | E |/+---+---+ ! the bars of a table
          ! +--+--+/|S x  |/+--+  +/|E    |/+--+--+ ! a wall or a gap between two rooms, found 'x'
          ! ` _ _ _/|S   E|/|_|_|_|` ! expected the top of a maze with thin walls
          --diagonal ! +--+--+/|S    |/+--+  +/|E    |/+--+--+ ! walls between its cells
          """)
  void aMapWithTwoReadingsIsRefusedWithTheCause(String options, String map, String cause) {
    refusesWith(options == null ? "maze" : "maze " + options, map, cause);
  }

  @Test
  void theSizeOfSomethingElseIsATitle() {
    assertThat(Cli.pipe("Tile size: 32x32\nS#E\n...\n", "maze").out()).isEqualTo("4\n");
  }

  @Test
  void whatCannotChangeTheAnswerNeedsNoMessage() {
    answers("maze", "S...E/.a.b./..X..", "4");
    answers("maze", "1  S /2   E/3 #  ", "2");
    answers("maze", "Size: 3x2/S#E/...", "4");
    answers("maze", "> #####/> #S.E#/> #####", "2");
    answers("maze", "+-----+/|S...E|/+-----+", "4");
    answers("maze --from 1,1 --to 1,3", "A.B/.../~~~", "2");
    answers("maze --distances", "S.#/##a/..#", "0 1 -1/-1 -1 -1/-1 -1 -1");
    assertThat(Examples.run("maze --json", "Sa./..E").out()).contains("[[1,1],[2,1],[2,2],[2,3]]");
    assertThat(Examples.run("maze --explain", "Sa./..E").out()).contains("? unknown");
  }

  @Test
  void optionsSettleTheDoubt() {
    answers("maze --wall X", "SXE/.X./...", "6");
    answers("maze", "2 3/+---+---+---+/| S |       |/+   +   +   +/|       | E/+---+---+---+", "5");
    answers("maze --wall 1", "11 1111/1S   E1/1111111", "4");
    answers("maze --floor X", "SXE/.X./...", "2");
    answers("maze --format raw", "SXE/.X./...", "2");
    answers("maze --floor a-z --ask regions", "ab#/##z", "2");
    answers("maze --floor x", "S #/#x#/# E", "4");
    answers("maze --floor #", "S#E", "2");
    assertThat(Cli.pipe("S # E\n  #\n     \n", "maze", "--floor", " ").out()).isEqualTo("-1\n");
    assertThat(Cli.pipe("", "maze", "--floor", "X", "--wall", "X").status()).isEqualTo(2);
  }

  @Test
  void theOnlyOtherCharacterBesideWallsIsTheFloor() {
    answers("maze", "So#/#oE", "3");
    answers("maze --wall 1", "S1E/000", "4");
    answers("maze --wall 1", "S00E", "3");
    refusesWith("maze", "S00E", "what '0' is");
    refusesWith("maze --cost digits", "S1X1E/#####", "what 'X' is");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "S.#.E/..#../S -> E",
        "S.#.E/..#../S->E",
        "**********/S.#.E/..#..",
        "__________/S.#.E/..#..",
        "[S, ., .]/[#, #, #]/[E, ., .]",
        "[[S . .]/ [# # #]/ [# E .]]",
        "((\"S\",\".\"),/ (\"#\",\"#\"),/ (\"E\",\".\"))",
        "maze = \"\"\"S../###/E..\"\"\"",
        "[list(\"S#.\"), list(\".#E\")]",
        "{\"name\":\"one\",\"maze\":\"S..\\n###\\nE..\"}",
        "S#\ufe0f\u20e3E/.#."
      })
  void whatIsNotACellIsNoWayAround(String map) {
    answers("maze", map, "-1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 x 3/0 1 0/0 1 0/0 1 0",
        "3x3/010/010/010",
        "((0,1,0),/ (0,1,0),/ (0,1,0))",
        "[[0, 1, 0],  #top/ [0, 1, 0]]"
      })
  void onlyTheCellsOfAMapOfDigitsCount(String map) {
    answers("maze --wall 1 --from 2,1 --to 2,3", map, "-1");
  }

  @Test
  void aSizeAsWideAsTheMapMustFit() {
    refuses("maze", "10x10/S.#.E/..#..", "4:1: expected 10 rows, found 2");
  }

  @Test
  void spacesAtTheEdgeAreCellsOnlyWhereTheFloorIsSpace() {
    answers("maze --from P --to . --wall %", "%%%%/P%%%/ %%%/.%%%", "2");
    answers("maze", " a# ba#/SEb # *", "1");
    answers("maze", "S#./ #./E#.", "-1");
    answers("maze", " S#/ ##/ E#", "4");
    answers("maze --from 2,2 --to 2,4", "    #####/    #   #/    #####", "2");
  }

  @Test
  void aLongListIsRead() {
    answers("maze --wall 1 --from 1,1 --to 100000,1", "[0, 1, 0]/".repeat(100_000), "99999");
  }

  @Test
  void thinWallsMayBeDrawnInOtherWays() {
    answers("maze --format thin", "+--+--+/|S    |/+__+  +/|E    |/+--+--+", "3");
    answers("maze --format thin", "+--+--+/#S    |/+##+  +/|E    |/+--+--+", "3");
    answers("maze --format thin", "+--+--+/ S   E /+--+--+", "1");
    answers("maze --format thin", "+--+--+//|S    |//+--+  +//|E    |//+--+--+", "3");
    answers("maze", "+--+--+/ S     /+--+  +/|E    |/+--+--+", "3");
    answers("maze", "['+-+-+', '|S E|', '+-+-+']", "1");
  }

  @Test
  void digitsOfTerrainAreNotTakenForWalls() {
    answers(
        "maze --floor 0-9 --from 1,1 --to 3,13", "2413432311323/3215453535623/3255245654254", "14");
  }

  @Test
  void fewCellsOnSpacesAreNoIndentedColumn() {
    refusesWith("maze --cost ~=5", "S~  /  #~/  ~E", "different indents");
    refusesWith("maze --cost ~=5", "S   /   #/   ~/   E", "different indents");
    refusesWith("maze --cost ~=5", "S/   #/   ~/   E", "different indents");
    answers("maze", "S/   ./   E", "2");
  }

  @Test
  void cellsFarApartMayStandOnSpaces() {
    refusesWith("maze --cost ~=5", "S   #/~   #/#   E", "may part the cells or be floor");
    answers("maze --cost ~=5", "S  ~/#  E", "6");
    answers("maze --cost ~=5", "S   ~/.   E", "2");
  }

  @Test
  void columnsWithEqualGapsAreCells() {
    refusesWith("maze", "⬜    ⬛/E    S", "may part the cells or be floor");
    refusesWith("maze", "*  */S  E/*  *", "may part the cells or be floor");
    answers("maze --wall X", "O  O  O/S  X  O/X  E  X", "-1");
    answers("maze", "⬛  ⬛  ⬛  ⬛/⬛  S  E  ⬛/⬛  ⬜  ⬜  ⬛", "1");
    answers("maze --wall W --floor GM", "S   G   M/G   W   G/G   G   E", "4");
  }

  @Test
  void aSizeOfKnownCellsMayBeTheFirstRow() {
    refusesWith("maze --floor x25", "2x5../S.#../..#.E", "may be a row, or a size");
  }

  @Test
  void aSizeDoesNotHideThatRowsAreDoubleSpaced() {
    answers("maze --wall 1", "3 4/1111//0S0E//1111", "2");
  }
}
