package gridsolve.judge.export;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Gives out file names that every judge and every file system takes, and none of them twice. */
final class SafeNames {
  private static final int LONGEST = 80;

  private final Set<String> taken = new HashSet<>();

  String unused(String wanted) {
    String stem = plain(wanted, "test");
    String name = stem;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + "-" + number;
    }
    return name;
  }

  /** Keeps ASCII letters, digits and underscores, with a hyphen in place of anything else. */
  static String plain(String text, String otherwise) {
    String name = text.replaceAll("\\W+", "-").replaceAll("^-|-$", "");
    return name.isEmpty() ? otherwise : name.substring(0, Math.min(name.length(), LONGEST));
  }

  /** Zeros are put in front, so that the numbers up to {@code last} sort as text too. */
  static String number(int number, int last) {
    String digits = Integer.toString(number);
    return "0".repeat(Integer.toString(last).length() - digits.length()) + digits;
  }
}
