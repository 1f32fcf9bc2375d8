/** Benchmarks, each a subcommand of bench. */
@NullMarked
package dev.typeathon.infra.bench;

import org.jspecify.annotations.NullMarked;
