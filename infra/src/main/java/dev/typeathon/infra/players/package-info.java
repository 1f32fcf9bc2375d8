/** Makes beans of the use cases for accounts. */
@NullMarked
package dev.typeathon.infra.players;

import org.jspecify.annotations.NullMarked;
