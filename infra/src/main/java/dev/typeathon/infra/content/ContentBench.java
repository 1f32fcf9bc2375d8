package dev.typeathon.infra.content;

import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code typeathon bench content}: whether reading takes time in proportion to a file's length. */
@Command(name = "content", description = "Time the reading of 5,000 and of 50,000 questions, in each format.")
@SuppressWarnings("NullAway.Init") // picocli fills the field.
public final class ContentBench implements Callable<Integer> {
    private static final int FEW = 5_000;
    private static final int MANY = 50_000;
    private static final int RUNS = 5;

    @Spec
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        out.printf("%-12s %10s %10s %6s%n", "format", "5,000 ms", "50,000 ms", "ratio");
        for (QuestionFormat format : QuestionFormat.values()) {
            byte[] few = format.file(FEW);
            byte[] many = format.file(MANY);
            // A cold compiler would slow the short file, and so flatter the ratio.
            millis(many, MANY);
            var fewMillis = new double[RUNS];
            var manyMillis = new double[RUNS];
            for (int run = 0; run < RUNS; run++) {
                fewMillis[run] = millis(few, FEW);
                manyMillis[run] = millis(many, MANY);
            }
            out.printf(
                    Locale.ROOT,
                    "%-12s %10.0f %10.0f %6.1f%n",
                    format.name().toLowerCase(Locale.ROOT),
                    median(fewMillis),
                    median(manyMillis),
                    median(manyMillis) / median(fewMillis));
        }
        return 0;
    }

    private static double millis(byte[] file, int questions) {
        long start = System.nanoTime();
        int read = Draft.read(PackKind.QUESTIONS, file, Layout.DETECTED).size();
        long nanos = System.nanoTime() - start;
        if (read != questions) {
            throw new Failure("Only %s of %s questions were read.".formatted(read, questions));
        }
        return nanos / 1e6;
    }

    private static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}
