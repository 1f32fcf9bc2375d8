/**
 * Runs the reactions, the projector and the publisher as Axon streaming event processors, each on one node at a time,
 * so that a fault in one stops nothing else.
 */
@NullMarked
package dev.typeathon.infra.reading;

import org.jspecify.annotations.NullMarked;
