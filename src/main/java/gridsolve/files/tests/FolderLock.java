package gridsolve.files.tests;

import gridsolve.files.Cleanup;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/**
 * Makes runs that add tests to one folder take turns. The system releases the lock when a process
 * ends, so a killed run blocks nobody. The lock file is removed after use. Its holder then writes a
 * byte into it, which tells a run that was waiting for the removed file to start again.
 */
public final class FolderLock {
  private static final String NAME = ".gridsolve.lock";

  private final Path path;
  private final FileChannel channel;

  private FolderLock(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** Does some work in its turn. Threads take turns too, since a process holds locks as a whole. */
  public static synchronized <T> T holding(File folder, Supplier<T> work) {
    FolderLock lock;
    try {
      lock = acquire(folder.toPath().resolve(NAME));
    } catch (IOException | InvalidPathException cannotLock) {
      // The file system has no locks, or the folder is unusable and the work will say so.
      return work.get();
    }
    Cleanup release = new Cleanup(lock::release);
    try (release) {
      return work.get();
    }
  }

  private static FolderLock acquire(Path path) throws IOException {
    while (true) {
      FileChannel channel =
          FileChannel.open(
              path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
      FolderLock lock = new FolderLock(path, channel);
      try {
        channel.lock();
        // A byte in a file that still has the name was not written by a holder.
        if (channel.size() == 0 || path.toFile().length() > 0) {
          return lock;
        }
      } catch (IOException failure) {
        lock.release();
        throw failure;
      }
      channel.close();
    }
  }

  private void release() {
    try (channel) {
      Files.delete(path);
      channel.write(ByteBuffer.allocate(1));
    } catch (IOException leftBehind) {
      // The next run uses the same file.
    }
  }
}
