/** Writes the log out as CloudEvents, or as CSV that is safe to open in a spreadsheet. */
@NullMarked
package dev.typeathon.query.export;

import org.jspecify.annotations.NullMarked;
