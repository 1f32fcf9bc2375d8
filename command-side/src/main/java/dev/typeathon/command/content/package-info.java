/** The packs that games draw on: those that ship with the program, and those that organisers publish. */
@NullMarked
package dev.typeathon.command.content;

import org.jspecify.annotations.NullMarked;
