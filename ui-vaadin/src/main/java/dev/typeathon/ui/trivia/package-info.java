/** The quiz show's page and routes, and its parts of the profile, the boards, replays and help. */
@NullMarked
package dev.typeathon.ui.trivia;

import org.jspecify.annotations.NullMarked;
