/** The one place that names every game and every projection. Nothing else on the query side depends on it. */
@NullMarked
package dev.typeathon.query.registry;

import org.jspecify.annotations.NullMarked;
