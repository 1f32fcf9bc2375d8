/** Printable certificates: their look, who may open one, and those of a single contest. */
@NullMarked
package dev.typeathon.ui.certificates;

import org.jspecify.annotations.NullMarked;
