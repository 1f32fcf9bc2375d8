/** The program's entry point, which gathers every command, and the commands that no other package has a claim to. */
@NullMarked
package dev.typeathon.infra.launcher;

import org.jspecify.annotations.NullMarked;
