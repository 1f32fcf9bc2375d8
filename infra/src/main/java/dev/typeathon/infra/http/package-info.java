/** Tomcat's threads and connections. No client, however slow, keeps a request thread from the others. */
@NullMarked
package dev.typeathon.infra.http;

import org.jspecify.annotations.NullMarked;
