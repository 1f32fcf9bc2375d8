/** Classes and assignments, for teachers and for pupils. */
@NullMarked
package dev.typeathon.ui.classes;

import org.jspecify.annotations.NullMarked;
