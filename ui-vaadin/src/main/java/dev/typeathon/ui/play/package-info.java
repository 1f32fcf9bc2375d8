/** Holds only the former name of the typing page. */
@NullMarked
package dev.typeathon.ui.play;

import org.jspecify.annotations.NullMarked;
