/** Contests for players, organisers and the projector. Their pages poll the API, and keep nothing in a session. */
@NullMarked
package dev.typeathon.ui.contests;

import org.jspecify.annotations.NullMarked;
