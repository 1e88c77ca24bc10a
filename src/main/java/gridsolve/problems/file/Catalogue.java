package gridsolve.problems.file;

import gridsolve.files.Resources;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The problems whose files are in the jar, and what the judges call them. */
public final class Catalogue {
  /** A problem at one judge. A judge with another layout has a file of its own. */
  record Entry(String problem, String judge, String number, String file) {
    Entry(String problem, String judge, String number) {
      this(problem, judge, number, problem);
    }

    /** The word that stands for it and for no other entry. */
    String word() {
      return of(problem).get(0).judge.equals(judge) ? problem : number;
    }
  }

  /** The first entry of a problem is the judge that its file describes. */
  static final List<Entry> ENTRIES =
      List.of(
          new Entry("labyrinth", "cses", "1193"),
          new Entry("counting-rooms", "cses", "1192"),
          new Entry("monsters", "cses", "1194"),
          new Entry("dungeon", "uva", "532"),
          new Entry("dungeon", "poj", "2251"),
          new Entry("oil", "uva", "572"),
          new Entry("oil", "poj", "1562"),
          new Entry("number-maze", "uva", "929"),
          new Entry("fire", "uva", "11624"),
          new Entry("fire", "kattis", "fire3", "fire-one-case"),
          new Entry("fire", "boj", "4179", "fire-one-case"),
          new Entry("knight", "poj", "1915"),
          new Entry("corn-maze", "luogu", "p1825"),
          new Entry("abc007c", "atcoder", "abc007_3"),
          new Entry("third-avenue", "atcoder", "abc184_e"),
          new Entry("alee", "pbinfo", "2167"),
          new Entry("wall-break", "boj", "2206"),
          new Entry("moonlight", "boj", "1194"),
          new Entry("algospot", "boj", "1261"));

  private Catalogue() {}

  /** Says which problems a number may mean, if several judges use it. */
  public static Optional<String> ambiguity(String word) {
    List<String> meanings =
        numbered(word).stream().map(entry -> entry.problem + " (" + entry.judge + ")").toList();
    return meanings.size() < 2
        ? Optional.empty()
        : Optional.of(word + " may be " + String.join(" or ", meanings) + "; give the name");
  }

  static String text(String file) {
    return Resources.text(Catalogue.class, file + ".toml");
  }

  static List<String> names() {
    Set<String> names = new LinkedHashSet<>();
    for (Entry entry : ENTRIES) {
      names.add(entry.problem);
    }
    return List.copyOf(names);
  }

  static List<Entry> of(String problem) {
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : ENTRIES) {
      if (entry.problem.equals(problem)) {
        entries.add(entry);
      }
    }
    return entries;
  }

  /** The entry that a problem's name stands for, or a number that only one judge uses. */
  static Optional<Entry> find(String word) {
    List<Entry> found = numbered(word).size() == 1 ? numbered(word) : of(word);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  private static List<Entry> numbered(String word) {
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : ENTRIES) {
      if (entry.number.equalsIgnoreCase(word)) {
        entries.add(entry);
      }
    }
    return entries;
  }
}
