/** A class's gradebook for its teachers: as a page, as JSON and as CSV. */
@NullMarked
package dev.typeathon.ui.gradebook;

import org.jspecify.annotations.NullMarked;
