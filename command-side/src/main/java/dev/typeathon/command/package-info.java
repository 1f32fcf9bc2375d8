/** What every command shares: how it is sent, who sends it, and how it is refused. */
@NullMarked
package dev.typeathon.command;

import org.jspecify.annotations.NullMarked;
