/** Runs contests' reactions and deadlines, on the store. */
@NullMarked
package dev.typeathon.infra.contests;

import org.jspecify.annotations.NullMarked;
