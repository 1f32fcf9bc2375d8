package dev.typeathon.infra.content;

import picocli.CommandLine.Command;

/** {@code typeathon content}. */
@Command(
        name = "content",
        description = "Check and import questions, words, quotes and codes.",
        subcommands = {CheckCommand.class, ImportCommand.class})
public final class ContentCommand {}
