package dev.typeathon.command.content;

/** A pack with its items at hand. */
sealed interface Pack permits WordList, Codes, Quotes, QuestionPack {
    int size();
}
