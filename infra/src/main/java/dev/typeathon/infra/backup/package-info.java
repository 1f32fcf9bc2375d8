/** Copies all that cannot be rebuilt into one portable file, and back into an empty store of either kind. */
@NullMarked
package dev.typeathon.infra.backup;

import org.jspecify.annotations.NullMarked;
