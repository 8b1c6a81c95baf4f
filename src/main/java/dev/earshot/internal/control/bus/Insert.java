package dev.earshot.internal.control.bus;

import java.util.Map;

/** One of a bus's effects, with its numbers as the parameters now have them. */
public record Insert(String name, Map<String, Double> numbers) {}
