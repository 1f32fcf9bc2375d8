package dev.typeathon.infra.bench;

import dev.typeathon.infra.content.ContentBench;
import picocli.CommandLine.Command;

/** {@code typeathon bench}. */
@Command(
        name = "bench",
        description = "Run the benchmarks, on a scratch store.",
        subcommands = {
            IngestBench.class,
            CompareBench.class,
            ShortcutsBench.class,
            AppendBench.class,
            RebuildBench.class,
            ScaleBench.class,
            GradebookBench.class,
            LogBench.class,
            ContentBench.class,
            RaceBench.class,
            QuizBench.class
        })
public final class Bench {}
