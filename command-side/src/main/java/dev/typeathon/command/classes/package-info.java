/** Classes and their assignments: who is in one, who runs it, and what it is to type. */
@NullMarked
package dev.typeathon.command.classes;

import org.jspecify.annotations.NullMarked;
