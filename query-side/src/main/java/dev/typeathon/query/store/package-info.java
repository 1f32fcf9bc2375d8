/** Typed documents in MongoDB, in generations, written a whole batch at a time. */
@NullMarked
package dev.typeathon.query.store;

import org.jspecify.annotations.NullMarked;
