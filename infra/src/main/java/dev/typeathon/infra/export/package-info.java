/** Prints the log for analysts, with no server. */
@NullMarked
package dev.typeathon.infra.export;

import org.jspecify.annotations.NullMarked;
