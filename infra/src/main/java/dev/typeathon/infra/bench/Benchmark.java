package dev.typeathon.infra.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the benchmarks share: a scratch place to run in, and a way to print figures. */
abstract class Benchmark implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Mixin
    final Scratch scratch = new Scratch();

    abstract void run() throws Exception;

    @Override
    public final Integer call() throws Exception {
        try (scratch) {
            run();
        }
        return 0;
    }

    final void mustBeWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(spec.commandLine(), "%s is from %d to %d.".formatted(option, least, most));
        }
    }

    final void mustUseEmbeddedParts() {
        if (scratch.databaseUrl != null || scratch.mongoUri != null) {
            throw new ParameterException(spec.commandLine(), "This benchmark uses only the embedded parts.");
        }
    }

    @FormatMethod
    final void print(String format, Object... figures) {
        spec.commandLine().getOut().println(String.format(Locale.ROOT, format, figures));
    }

    final void progress(String step) {
        spec.commandLine().getErr().println(step);
    }
}
