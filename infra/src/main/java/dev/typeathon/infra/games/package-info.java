/** What watches over games from outside: the sweeper, the record of outages, and the audit of the whole log. */
@NullMarked
package dev.typeathon.infra.games;

import org.jspecify.annotations.NullMarked;
