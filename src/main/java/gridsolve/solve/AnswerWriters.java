package gridsolve.solve;

import gridsolve.message.Printable;
import gridsolve.output.JsonLine;
import gridsolve.output.Output;
import gridsolve.picture.text.TextPicture;
import gridsolve.picture.text.TextStyle;
import gridsolve.problem.Question;
import java.io.OutputStream;

/** The ways to write answers that options can choose. */
public final class AnswerWriters {
  private AnswerWriters() {}

  public static AnswerWriter json(String problem) {
    return new AnswerWriter() {
      @Override
      public void write(Question question, String file, int caseNumber, Output out) {
        JsonLine.write(
            out,
            json ->
                question.facts(
                    json.text("problem", problem).text("file", file).number("case", caseNumber)));
      }

      @Override
      public void refuse(Refusal refusal, Output out) {
        JsonLine.write(out, json -> refusal.facts(json.text("problem", problem)));
      }
    };
  }

  public static AnswerWriter explained(TextStyle style) {
    return (question, file, caseNumber, out) -> {
      out.text(Printable.of(file) + ", case " + caseNumber + "\n");
      out.text(TextPicture.of(question.scene(), style) + "\n");
    };
  }

  /** Starts each line of another writer with the file's name. */
  public static AnswerWriter named(AnswerWriter writer) {
    return (question, file, caseNumber, out) -> {
      Output lines = new Output(new Prefixer(Printable.of(file) + ":", out));
      writer.write(question, file, caseNumber, lines);
      lines.flush();
    };
  }

  private static final class Prefixer extends OutputStream {
    private final String prefix;
    private final Output out;
    private boolean atLineStart = true;

    Prefixer(String prefix, Output out) {
      this.prefix = prefix;
      this.out = out;
    }

    @Override
    public void write(int oneByte) {
      if (atLineStart) {
        out.text(prefix);
      }
      out.write(oneByte);
      atLineStart = oneByte == '\n';
    }
  }
}
