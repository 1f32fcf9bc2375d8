package dev.typeathon.command;

import java.util.List;

/** A command whose reply is the commands that must share its commit. Send it by {@link Commands#sendTogether}. */
public interface LeadingCommand extends Command<List<Command<?>>> {}
