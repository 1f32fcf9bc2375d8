/** What tournaments need of a node. */
@NullMarked
package dev.typeathon.infra.tournaments;

import org.jspecify.annotations.NullMarked;
