/** The event store and the few tables beside it, on SQLite or PostgreSQL. */
@NullMarked
package dev.typeathon.infra.store;

import org.jspecify.annotations.NullMarked;
