/** Simulated players, who use the real routes with human timing and mistakes: for the demo, benchmarks and fault tests. */
@NullMarked
package dev.typeathon.infra.bots;

import org.jspecify.annotations.NullMarked;
