/** Tournaments: contests as stages under one code, whose places earn points. */
@NullMarked
package dev.typeathon.command.tournaments;

import org.jspecify.annotations.NullMarked;
