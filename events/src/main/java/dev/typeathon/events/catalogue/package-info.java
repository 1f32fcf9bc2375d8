/** The list of every event type, and what needs all of it: reading stored JSON, and finding a schema. */
@NullMarked
package dev.typeathon.events.catalogue;

import org.jspecify.annotations.NullMarked;
