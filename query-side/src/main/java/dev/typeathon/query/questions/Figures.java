package dev.typeathon.query.questions;

import java.util.List;

/**
 * How a question has fared.
 *
 * @param wrong up to 25 typed answers, the commonest first. They were wrong when given, and may be right by now.
 */
public record Figures(long asked, long right, List<WrongAnswer> wrong) {}
