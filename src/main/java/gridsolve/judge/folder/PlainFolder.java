package gridsolve.judge.folder;

import gridsolve.files.TestTree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tests that lie in no judge's package. */
final class PlainFolder {
  /** Where a Kattis package keeps the cases that test its validators. */
  static final Pattern VALIDATOR_CASE =
      Pattern.compile(
          "(^|/)((invalid_input|invalid_answer|invalid_output|valid_output)s?/|data/bad/)");

  private PlainFolder() {}

  static TestFolder read(TestTree tree) {
    List<TestFile> tests = Pairs.in(tree.only(VALIDATOR_CASE.asPredicate().negate()));
    return new TestFolder(
        tree,
        tests,
        () -> {
          SettingsFiles.refuseUnread(tree, tests, Optional.empty());
          return new Scoring(tests, List.of());
        });
  }
}
