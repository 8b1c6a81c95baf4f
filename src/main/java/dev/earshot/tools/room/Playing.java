package dev.earshot.tools.room;

/**
 * Something that is on in a live engine.
 *
 * @param lasts whether it waits to be stopped
 * @param status a few words on where it has got to
 */
record Playing(Item item, boolean lasts, String status) {}
