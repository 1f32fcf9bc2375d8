/** Runs the projections over the log, and rebuilds what they wrote. */
@NullMarked
package dev.typeathon.query.projecting;

import org.jspecify.annotations.NullMarked;
