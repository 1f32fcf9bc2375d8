/** The read side: projections that add up the log's facts into documents, and the queries that read them. */
@NullMarked
package dev.typeathon.query;

import org.jspecify.annotations.NullMarked;
