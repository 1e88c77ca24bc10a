package gridsolve.judge.run;

import gridsolve.files.Executables;
import gridsolve.files.Host;
import gridsolve.option.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Confines commands with bubblewrap: no network, no other processes, few files to read, and a
 * working folder of fixed size. bubblewrap limits neither memory nor processes, so {@link
 * LimitWatch} does.
 */
public final class Sandbox {
  static final int MOST_PROCESSES = 32;
  static final int MOST_THREADS = 512;
  static final int RUN_MEGABYTES = 64;

  /** An array with initial values is stored in the program, so a compiler needs more room. */
  private static final int BUILD_MEGABYTES = 512;

  /** Python's multiprocessing keeps its locks and shared arrays in /dev/shm. */
  private static final String SHARED_BYTES = Integer.toString(16 << 20);

  private static final String FOLDER = "/tmp/work";
  private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
  private static final String LISTING = "listing";
  private static final String STATUS = "status";
  private static final String OPEN_FILES = "exec 3>\"$1\" 4>\"$2\" 5<\"$3\"; shift 3; exec \"$@\"";

  /** Ubuntu lets a program make user namespaces only if a profile of AppArmor says so. */
  private static final String ALLOWING =
      "(echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo"
          + " tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap)";

  /** Without --as-pid-1, bubblewrap would not wait for the program, and its time would be lost. */
  private static final List<String> ISOLATION =
      List.of(
          ("--unshare-all --unshare-user --disable-userns --uid 65534 --gid 65534 --cap-drop ALL"
                  + " --new-session --die-with-parent --as-pid-1 --json-status-fd 4")
              .split(" "));

  /**
   * The first process in the sandbox; when it ends, the kernel ends all others. The folder vanishes
   * with it, so it first writes the listing that {@link LeftFiles#fromListing} reads. Its own
   * standard error is dropped, because a shell reports a crash there.
   */
  private static final String SUPERVISOR =
      """
      exec 4>&2 2>/dev/null
      ulimit -c 0; ulimit -f "$1"; ulimit -t "$2"; ulimit -n 256
      [ -z "$3" ] || ulimit -u "$3" || ulimit -p "$3"
      outputs=$4; shift 4
      (exec "$@" 2>&4 3>&- 4>&-)
      status=$?
      for file in * .*; do [ -f "$file" ] && printf '%s\\0' "$file"; done >&3
      printf / >&3
      IFS=/; set -f
      for file in $outputs; do
        [ -f "./$file" ] && [ -s "./$file" ] && [ ! -h "./$file" ] || continue
        printf %s/ "$file" >&3; cat "./$file" >&3; break
      done
      exit "$status"
      """;

  private final String bubblewrap;
  private final Mounts mounts;

  private Sandbox(String bubblewrap, Mounts mounts) {
    this.bubblewrap = bubblewrap;
    this.mounts = mounts;
  }

  /** bubblewrap is missing, or the system does not let it start. */
  public static final class Unavailable extends UsageException {
    private static final long serialVersionUID = 1;

    Unavailable(String message) {
      super(message);
    }
  }

  /** {@code secrets} stay hidden even if they lie among the system's files. */
  public static Sandbox hiding(List<Path> secrets) {
    if (Host.THIS != Host.LINUX) {
      throw new Unavailable("the sandbox needs bubblewrap, which exists only for Linux; use Linux");
    }
    File bubblewrap =
        Executables.find("bwrap")
            .orElseThrow(
                () ->
                    new Unavailable(
                        "bubblewrap was not found; install it (on Debian or Ubuntu: apt install"
                            + " bubblewrap)"));
    return new Sandbox(bubblewrap.getAbsolutePath(), new Mounts(secrets));
  }

  /** Makes {@code builder} start a program in the sandbox, in place of the program itself. */
  void confine(
      ProcessBuilder builder, Executable executable, RunSettings settings, RunFolder folder) {
    List<String> command = new ArrayList<>(executable.command());
    command.set(0, locate(command.get(0)));
    List<String> inputs = settings.fileIo().inputFiles();
    Optional<Path> input = inputs.stream().findFirst().map(folder.work()::resolve);
    long bytes =
        ((long) (executable.writes().isPresent() ? BUILD_MEGABYTES : RUN_MEGABYTES) << 20)
            + input.map(file -> file.toFile().length()).orElse(0L);
    List<String> words = new ArrayList<>(CommandWrapper.shell(settings.limits(), OPEN_FILES));
    words.addAll(List.of(folder.file(LISTING).toString(), folder.file(STATUS).toString()));
    words.add(input.map(Path::toString).orElse("/dev/null"));
    words.add(bubblewrap);
    words.addAll(ISOLATION);
    words.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
    words.addAll(List.of("--size", SHARED_BYTES, "--tmpfs", "/dev/shm", "--remount-ro", "/dev"));
    words.addAll(List.of("--size", Long.toString(bytes), "--tmpfs", "/tmp", "--dir", FOLDER));
    words.addAll(mounts.arguments(executable.withCommand(command)));
    executable
        .script()
        .ifPresent(
            file ->
                words.addAll(
                    List.of("--ro-bind", file.toString(), FOLDER + "/" + file.getFileName())));
    // The input is copied, because many programs open it for writing too.
    input.ifPresent(
        file -> words.addAll(List.of("--file", "5", FOLDER + "/" + file.getFileName())));
    inputs.stream()
        .skip(1)
        .forEach(name -> words.addAll(List.of("--symlink", inputs.get(0), FOLDER + "/" + name)));
    words.addAll(
        List.of("--remount-ro", "/", "--chdir", FOLDER, "/bin/sh", "-c", SUPERVISOR, "sh"));
    words.addAll(kernelLimits(bytes, settings.limits()));
    words.add(String.join("/", settings.fileIo().outputFiles()));
    words.addAll(command);
    builder.command(CommandWrapper.measured(words, folder.usageFile()));
    builder.environment().clear();
    builder.environment().putAll(executable.environment());
    builder
        .environment()
        .putAll(Map.of("PATH", SYSTEM_PATH, "HOME", "/tmp", "TMPDIR", "/tmp", "LANG", "C.UTF-8"));
  }

  /** Why bubblewrap did not start, from what it printed, and what helps. */
  static Unavailable refusal(String errors) {
    String reason = errors.lines().findFirst().orElse("it gave no reason");
    return new Unavailable(
        "bubblewrap cannot start ("
            + reason
            + "); "
            + (reason.matches(".*(not permitted|Permission denied).*")
                ? "if AppArmor stops it, as on Ubuntu 24.04, allow it with: " + ALLOWING
                : "install version 0.8 or later and allow user namespaces"));
  }

  /** Whether bubblewrap got as far as the program. The program cannot reach this report. */
  static boolean hasStarted(RunFolder folder) throws IOException {
    return Files.readString(folder.file(STATUS)).contains("exit-code");
  }

  static LeftFiles leftFiles(RunFolder folder, FileIo fileIo, int outputLimit) throws IOException {
    return LeftFiles.fromListing(folder.file(LISTING), fileIo, outputLimit);
  }

  /** These limits hold between two looks at the processes, and even if gridsolve is killed. */
  private static List<String> kernelLimits(long fileBytes, Limits limits) {
    long seconds = 60 + 10 * limits.time().toSeconds();
    String tasks = countsTasksApart() ? Integer.toString(2 * MOST_THREADS) : "";
    return List.of(Long.toString(fileBytes / 512), Long.toString(seconds), tasks);
  }

  /** Before Linux 5.14, a limit on processes would count all those of the user. */
  private static boolean countsTasksApart() {
    return !System.getProperty("os.version").matches("([0-4]\\.|5\\.(\\d|1[0-3])\\b).*");
  }

  /** The system's program comes first, since a version manager's script would not run confined. */
  private static String locate(String program) {
    Stream<String> ofSystem =
        program.contains("/")
            ? Stream.empty()
            : Stream.of(SYSTEM_PATH.split(":")).map(folder -> folder + "/" + program);
    return Stream.concat(ofSystem, Stream.of(program))
        .flatMap(name -> Executables.find(name).stream())
        .findFirst()
        .orElseThrow(() -> CommandWrapper.cannotStart(program))
        .getAbsolutePath();
  }
}
