/** The queue of flagged games that wait for an organiser. */
@NullMarked
package dev.typeathon.query.reviews;

import org.jspecify.annotations.NullMarked;
