/** Health and metrics, for Actuator, Prometheus and the admin page. */
@NullMarked
package dev.typeathon.infra.health;

import org.jspecify.annotations.NullMarked;
