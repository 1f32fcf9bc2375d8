/** The benchmark of a live race. */
@NullMarked
package dev.typeathon.infra.contests;

import org.jspecify.annotations.NullMarked;
