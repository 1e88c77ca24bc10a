package gridsolve.problems.maze;

import gridsolve.input.TokenReader;
import gridsolve.input.map.MapFormat;
import gridsolve.input.map.MapReader;
import gridsolve.option.ChoiceOption;
import gridsolve.option.Option;
import gridsolve.option.OptionGroup;
import gridsolve.option.OptionValues;
import gridsolve.option.UsageException;
import gridsolve.problem.Problem;
import gridsolve.problem.Question;
import gridsolve.problem.QuestionReader;
import gridsolve.rules.Endpoint;
import gridsolve.rules.RuledMap;
import gridsolve.rules.Rules;
import gridsolve.rules.option.RuleOptions;
import gridsolve.rules.option.RuleParser;
import gridsolve.rules.report.RuleQuestion;
import gridsolve.search.Move;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code maze} command. */
public final class Maze implements Problem {
  /** The options that are not movement rules. */
  private static final class Options {
    static final ChoiceOption<MapFormat> FORMAT =
        new ChoiceOption<>(
            "--format",
            MapFormat.values(),
            "How to read the text: auto finds the map in it, raw takes every character as a cell,"
                + " and thin is for walls between the cells.");
  }

  // These are null without options, so that no other problem's start-up pays for them.
  private final @Nullable Rules rules;
  private final @Nullable MapFormat format;

  public Maze() {
    this(null, null);
  }

  private Maze(@Nullable Rules rules, @Nullable MapFormat format) {
    this.rules = rules;
    this.format = format;
  }

  @Override
  public String name() {
    return "maze";
  }

  @Override
  public Help help() {
    return new Help(
        "Cheapest route on any text map, under any movement rules.",
        """
        A file holds one map, and each character is one cell. # is a wall, and . is
        floor, or a space if the map has no dots. The route runs from S to E, and the
        answer is -1 if there is none. A short row has no cells beyond its end.
        If the answer depends on any other character, the map is refused: name that
        character with --wall or --floor. Titles, legends, indents and a line
        'rows cols' or a MovingAI header are skipped, and ROW,COL counts from the
        map's own first cell. Separated cells, lists from programs, walls drawn with
        blocks or emoji, and walls between the cells are read too.
        """,
        """
        S.#E
        #...
        """,
        "5\n");
  }

  @Override
  public List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(List.of(Options.FORMAT));
    options.addAll(RuleOptions.all());
    return options;
  }

  @Override
  public List<OptionGroup> optionGroups() {
    return RuleOptions.groups();
  }

  @Override
  public Problem with(OptionValues given) {
    Rules chosen = RuleParser.parse(given);
    MapFormat chosenFormat = given.get(Options.FORMAT, MapFormat.AUTO);
    if (chosenFormat == MapFormat.THIN && (!chosen.hasMoves(Move.FOUR) || chosen.breaks() > 0)) {
      throw new UsageException(
          "--format thin cannot be used together with --break, --diagonal or other --moves than 4");
    }
    return new Maze(chosen, chosenFormat);
  }

  @Override
  public QuestionReader open(TokenReader in) {
    return new QuestionReader() {
      private boolean read;

      @Override
      public @Nullable Question next() throws IOException {
        if (read) {
          return null;
        }
        read = true;
        return question(in);
      }

      @Override
      public int caseNumber() {
        return 1;
      }
    };
  }

  private Question question(TokenReader in) throws IOException {
    Rules chosen = rules != null ? rules : Rules.PLAIN;
    MapReader.Result read =
        MapReader.read(in.text(), format != null ? format : MapFormat.AUTO, chosen.symbols());
    boolean endsOnBorder = chosen.to().kind() == Endpoint.Kind.BORDER;
    if (endsOnBorder && read.map().thinWalls() != null && format != MapFormat.THIN) {
      throw read.map()
          .error(
              "the border of a maze with walls between its cells may be its exits or all its outer"
                  + " cells; mark the goal, or use --format thin for the outer cells");
    }
    return new RuleQuestion(name(), new RuledMap(chosen, read.map()), read.doubt());
  }
}
