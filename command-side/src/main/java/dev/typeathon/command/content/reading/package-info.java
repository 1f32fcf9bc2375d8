/** Reads the files that organisers bring, in whichever form they were saved, and names each problem with its line. */
@NullMarked
package dev.typeathon.command.content.reading;

import org.jspecify.annotations.NullMarked;
