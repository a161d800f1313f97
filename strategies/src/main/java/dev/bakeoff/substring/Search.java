package dev.bakeoff.substring;

/**
 * A pattern to look for. The answer is where it first begins in the text, or -1.
 *
 * @param text of n characters
 * @param pattern of m characters
 */
public record Search(String text, String pattern) {}
