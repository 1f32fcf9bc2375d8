/** What typing games add up to: averages, personal bests, mistyped words and slow keys. */
@NullMarked
package dev.typeathon.query.typing;

import org.jspecify.annotations.NullMarked;
