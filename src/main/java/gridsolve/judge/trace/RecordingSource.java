package gridsolve.judge.trace;

import gridsolve.files.Resources;
import gridsolve.judge.code.Code;
import gridsolve.judge.code.Dialect;
import gridsolve.judge.code.Token;
import gridsolve.judge.trace.Site.Slot;
import java.util.List;
import java.util.TreeMap;

/** Rewrites a source so that it shows the value of each probe on standard error. */
final class RecordingSource {
  /** A probe falls silent after so many values, so that clearing a large table does no harm. */
  static final int MOST_RECORDS = 4000;

  /** A slot that is watched. It is known by its place in the list of probes. */
  record Probe(Site site, int slot) {}

  private RecordingSource() {}

  static String of(String text, Code code, List<Probe> probes) {
    String prefix = code.dialect.isNative() ? "gridsolve_" : "GridsolveRecorder.";
    TreeMap<Integer, String> inserts = new TreeMap<>();
    for (int id = 0; id < probes.size(); id++) {
      Site site = probes.get(id).site();
      Slot slot = site.slots().get(probes.get(id).slot());
      String round = " " + prefix + "loop(" + id + ")";
      if (site.kind() != Site.Kind.LOOP) {
        inserts.merge(slot.from(), prefix + "value(" + id + ", (", String::concat);
        inserts.merge(slot.to(), "))", String::concat);
      } else if (text.substring(slot.from(), slot.to()).isBlank()) {
        inserts.merge(
            slot.from(), round + (text.charAt(slot.from() - 1) == '{' ? ";" : ""), String::concat);
      } else {
        inserts.merge(
            slot.from(),
            round + (code.dialect == Dialect.PYTHON ? " and (" : " && ("),
            String::concat);
        inserts.merge(slot.to(), ")", String::concat);
      }
    }
    String recorder =
        recorder(code.dialect)
            .replace("PROBES", Integer.toString(probes.size()))
            .replace("MOST_RECORDS", Integer.toString(MOST_RECORDS));
    inserts.merge(placeOfRecorder(text, code), "\n" + recorder + "\n", (old, added) -> added + old);
    StringBuilder edited = new StringBuilder(text);
    inserts.descendingMap().forEach((offset, insert) -> edited.insert((int) offset, insert));
    return edited.toString();
  }

  /** A header that may be precompiled must stay first. */
  private static int placeOfRecorder(String text, Code code) {
    Token first = code.at(0);
    return code.dialect == Dialect.JAVA
        ? text.length()
        : first.text().contains("stdc++.h") ? first.end() : 0;
  }

  private static String recorder(Dialect dialect) {
    String name =
        switch (dialect) {
          case C, CPP -> "recorder.c";
          case JAVA -> "recorder.java.txt";
          case PYTHON -> "recorder.py";
        };
    return Resources.text(RecordingSource.class, name);
  }
}
