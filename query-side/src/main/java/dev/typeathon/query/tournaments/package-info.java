/** Tournaments as they have recorded themselves, kept in memory from the log. */
@NullMarked
package dev.typeathon.query.tournaments;

import org.jspecify.annotations.NullMarked;
