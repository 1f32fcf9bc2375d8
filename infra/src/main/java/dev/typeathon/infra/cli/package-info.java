/** What commands share: the options that find a store or a server, and the client that calls one. */
@NullMarked
package dev.typeathon.infra.cli;

import org.jspecify.annotations.NullMarked;
