/** The rules of a contest: who may join, which attempts they have, and when each may begin. */
@NullMarked
package dev.typeathon.command.contests;

import org.jspecify.annotations.NullMarked;
