/** Turns bytes into text, and look-alike characters into plain ones. */
@NullMarked
package gridsolve.text;

import org.jspecify.annotations.NullMarked;
