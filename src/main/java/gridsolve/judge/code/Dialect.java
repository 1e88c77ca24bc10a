package gridsolve.judge.code;

import gridsolve.judge.source.Language;
import gridsolve.judge.source.Languages;
import gridsolve.judge.source.Submission;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages whose sources can be edited. */
@SuppressWarnings("ImmutableEnumChecker") // A language and a lexer never change.
public enum Dialect {
  C(Languages.C, Lexer.NATIVE),
  CPP(Languages.CPP, Lexer.NATIVE),
  JAVA(Languages.JAVA, Lexer.JAVA),
  PYTHON(Languages.PYTHON, Lexer.PYTHON);

  private final Language language;
  final Lexer lexer;

  Dialect(Language language, Lexer lexer) {
    this.language = language;
    this.lexer = lexer;
  }

  public static Optional<Dialect> of(Language language) {
    return Stream.of(values()).filter(dialect -> dialect.language.equals(language)).findFirst();
  }

  public static boolean canEdit(Submission submission) {
    return submission.source().flatMap(source -> of(source.language())).isPresent();
  }

  public boolean isNative() {
    return this == C || this == CPP;
  }
}
