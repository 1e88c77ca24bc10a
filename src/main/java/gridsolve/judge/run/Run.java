package gridsolve.judge.run;

import gridsolve.files.Host;
import gridsolve.judge.verdict.Execution;
import gridsolve.judge.verdict.Execution.Ending;
import gridsolve.text.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One run of a command: it sets up the files, watches the limits, and collects what is left. */
final class Run {
  private static final long POLL_MILLIS = 20;
  private static final long PIPE_GRACE_MILLIS = 2000;

  private final Workspace workspace;
  private final Optional<Sandbox> sandbox;
  private final Executable executable;
  private final RunSettings settings;
  private final int outputLimit;
  private final LimitWatch watch;

  Run(
      Workspace workspace,
      Optional<Sandbox> sandbox,
      Executable executable,
      RunSettings settings,
      int outputLimit) {
    this.workspace = workspace;
    this.sandbox = sandbox;
    Executable limited = executable.within(settings.limits());
    this.executable =
        settings.fileIo().isUsed() || sandbox.isPresent()
            ? limited.inOwnFolder(settings.fileIo())
            : limited;
    this.settings = settings;
    this.outputLimit = outputLimit;
    watch = new LimitWatch(settings.limits(), sandbox.isPresent());
  }

  Execution execute(byte[] input) throws IOException, InterruptedException {
    try (RunFolder folder = new RunFolder(workspace.newFolder())) {
      ProcessBuilder builder = workspace.processBuilder();
      builder.environment().putAll(executable.environment());
      builder.directory(executable.needsOwnFolder() ? folder.work().toFile() : null);
      builder.redirectInput(folder.provide(input, settings.fileIo()));
      if (sandbox.isPresent()) {
        sandbox.get().confine(builder, executable, settings, folder);
      } else {
        executable.script().ifPresent(folder::place);
        List<String> measured = CommandWrapper.measured(executable.command(), folder.usageFile());
        builder.command(CommandWrapper.withStack(measured, settings.limits()));
      }
      ProcessTree tree;
      try {
        tree = workspace.start(builder);
      } catch (IOException notStarted) {
        throw CommandWrapper.cannotStart(executable.command().get(0));
      }
      try {
        return follow(tree, folder);
      } finally {
        workspace.end(tree);
      }
    }
  }

  private Execution follow(ProcessTree tree, RunFolder folder)
      throws IOException, InterruptedException {
    Process process = tree.root;
    long began = System.nanoTime();
    process.getOutputStream().close();
    PipeReader out = PipeReader.start(process.getInputStream(), outputLimit, false);
    PipeReader err = PipeReader.start(process.getErrorStream(), settings.errorBytes(), true);
    boolean exited;
    do {
      exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
      if (!exited) {
        watch.look(millis, tree.members());
      } else {
        watch.noteTime(millis);
      }
    } while (!exited && !floods(out, folder) && !watch.isDecided());
    settle(tree, exited, out, err);
    folder.requireRoom();
    CommandWrapper.usage(folder.usageFile()).ifPresent(watch::note);
    String errors = new String(asOnAJudge(err.bytes()), StandardCharsets.UTF_8);
    int status = exited ? process.exitValue() : 0;
    if (exited) {
      checkStart(status, errors, folder);
    }
    LeftFiles left =
        sandbox.isPresent() && exited
            ? Sandbox.leftFiles(folder, settings.fileIo(), outputLimit)
            : LeftFiles.inFolder(folder.work(), settings.fileIo(), outputLimit);
    boolean flooded = floods(out, folder) || left.output().length > outputLimit;
    return new Execution(
        flooded ? Ending.TOO_MUCH_OUTPUT : watch.ending(),
        status,
        watch.millis(),
        watch.usage().orElse(null),
        asOnAJudge(left.answer(settings.fileIo(), out.bytes())),
        errors,
        left.names().stream().filter(name -> !isScript(name)).toList());
  }

  private boolean isScript(String name) {
    return executable.script().filter(script -> script.toFile().getName().equals(name)).isPresent();
  }

  /** On Windows the libraries write CRLF for each line end, and on a judge they would not. */
  private static byte[] asOnAJudge(byte[] output) {
    return Text.withoutMark(
        Host.isWindows()
            ? new String(output, StandardCharsets.ISO_8859_1)
                .replace("\r\n", "\n")
                .getBytes(StandardCharsets.ISO_8859_1)
            : output);
  }

  private boolean floods(PipeReader out, RunFolder folder) {
    return (settings.fileIo().outputs().contains(FileIo.STREAM) && out.total() > outputLimit)
        || LeftFiles.hasFileAbove(folder.work(), settings.fileIo(), outputLimit);
  }

  /** A program that could not be started gets no verdict. */
  private void checkStart(int status, String errors, RunFolder folder) throws IOException {
    if (sandbox.isEmpty() && CommandWrapper.couldNotStart(status, errors)) {
      throw CommandWrapper.cannotStart(executable.command().get(0));
    }
    if (sandbox.isPresent() && status == 1 && !Sandbox.hasStarted(folder)) {
      throw Sandbox.refusal(errors);
    }
  }

  /** Ends whatever still runs or holds the pipes open, and waits for the last of the output. */
  private void settle(ProcessTree tree, boolean exited, PipeReader out, PipeReader err)
      throws InterruptedException {
    if (!exited || !out.ends(POLL_MILLIS) || !err.ends(POLL_MILLIS)) {
      tree.end();
      out.ends(PIPE_GRACE_MILLIS);
      err.ends(PIPE_GRACE_MILLIS);
    }
    if (exited && tree.root.exitValue() == ExitStatus.CTRL_C) {
      Thread.sleep(10 * POLL_MILLIS); // Ctrl-C reaches the program a moment before it stops us.
    }
    workspace.waitIfStopped();
  }
}
