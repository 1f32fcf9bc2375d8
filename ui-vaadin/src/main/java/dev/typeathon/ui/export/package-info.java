/** Lets organisers take the log away, and writes CSV that is safe to open in a spreadsheet. */
@NullMarked
package dev.typeathon.ui.export;

import org.jspecify.annotations.NullMarked;
