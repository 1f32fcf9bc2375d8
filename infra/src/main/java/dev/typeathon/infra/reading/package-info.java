/** Runs the readers that follow the log, each on one node at a time, so that a fault in one stops nothing else. */
@NullMarked
package dev.typeathon.infra.reading;

import org.jspecify.annotations.NullMarked;
