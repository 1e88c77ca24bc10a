package gridsolve.judge.export;

import gridsolve.files.BadFileException;
import gridsolve.message.Printable;
import gridsolve.text.Text;
import java.util.regex.Pattern;

/** The statement of a Kattis package, which is LaTeX or a PDF. */
final class KattisStatement {
  private static final String STEM = "problem_statement/problem.en";

  private static final Pattern NAME = Pattern.compile("(?m)^[^%\\n]*\\\\problemname");

  private KattisStatement() {}

  static void add(Parcel parcel, Attachment statement, String title) {
    switch (statement.suffix()) {
      case ".pdf" -> {
        parcel.add(STEM + ".pdf", statement.bytes());
        // DOMjudge looks for it here.
        parcel.add("problem.pdf", statement.bytes());
        parcel.warn("verifyproblem does not read a statement in PDF; it needs a .tex file");
      }
      case ".tex" -> {
        if (NAME.matcher(Text.of(statement.bytes())).find()) {
          parcel.add(STEM + ".tex", statement.bytes());
        } else {
          parcel.add(STEM + ".tex", heading(title) + textOf(statement));
        }
      }
      default -> {
        String text = textOf(statement);
        // DOMjudge shows this one, since it builds no LaTeX.
        parcel.add("problem.txt", text);
        parcel.add(STEM + ".tex", heading(title) + withLineBreaks(escaped(Printable.lines(text))));
        parcel.warn(statement.name() + " is set as plain text; give a .tex file for any markup");
      }
    }
  }

  private static String textOf(Attachment statement) {
    String text = Text.of(statement.bytes());
    if (text.contains("\uFFFD")) {
      throw new BadFileException(
          Printable.of(statement.name()) + ": it is not in UTF-8; save it as UTF-8");
    }
    return text;
  }

  /** problemtools takes the name from the comment, where it needs no escapes. */
  private static String heading(String title) {
    return "%% plainproblemname: " + title + "\n\\problemname{" + escaped(title) + "}\n\n";
  }

  /** LaTeX would join the lines of a paragraph, and so the rows of a grid. */
  private static String withLineBreaks(String latex) {
    return latex.replaceAll("(?<=\\S) *\n(?= *\\S)", "\\\\newline\n");
  }

  private static String escaped(String text) {
    StringBuilder latex = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\\' -> latex.append("\\textbackslash{}");
        case '^' -> latex.append("\\textasciicircum{}");
        case '~' -> latex.append("\\textasciitilde{}");
        case '#', '$', '%', '&', '_', '{', '}' -> latex.append('\\').append(c);
        default -> latex.append(c);
      }
    }
    return latex.toString();
  }
}
