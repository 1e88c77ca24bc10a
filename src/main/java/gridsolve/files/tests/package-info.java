/** Adds tests to a folder, beside those that it has. */
@NullMarked
package gridsolve.files.tests;

import org.jspecify.annotations.NullMarked;
