/** The command line: its entry point, the options that commands share, and {@code serve}. */
@NullMarked
package dev.typeathon.infra.cli;

import org.jspecify.annotations.NullMarked;
