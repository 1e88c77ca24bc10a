package gridsolve.judge.export;

import gridsolve.message.Printable;
import gridsolve.text.Text;

/** The statement of a Kattis package, which is LaTeX or a PDF. */
final class KattisStatement {
  private static final String STEM = "problem_statement/problem.en";

  private KattisStatement() {}

  static void add(Parcel parcel, Attachment statement, String title) {
    String text = Text.of(statement.bytes());
    switch (statement.suffix()) {
      case ".pdf" -> {
        parcel.add(STEM + ".pdf", statement.bytes());
        // DOMjudge looks for it here.
        parcel.add("problem.pdf", statement.bytes());
        parcel.warn("verifyproblem does not read a statement in PDF; it needs a .tex file");
      }
      case ".tex" -> {
        if (text.contains("\\problemname")) {
          parcel.add(STEM + ".tex", statement.bytes());
        } else {
          parcel.add(STEM + ".tex", heading(title) + text);
        }
      }
      default -> {
        // DOMjudge shows this one, since it builds no LaTeX.
        parcel.add("problem.txt", text);
        parcel.add(STEM + ".tex", heading(title) + withLineBreaks(escaped(Printable.lines(text))));
        parcel.warn(statement.name() + " is set as plain text; give a .tex file for any markup");
      }
    }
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
