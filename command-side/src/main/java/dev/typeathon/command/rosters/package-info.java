/** Making accounts and classes for the students on a roster. An enrolment that was cut off can be run again. */
@NullMarked
package dev.typeathon.command.rosters;

import org.jspecify.annotations.NullMarked;
