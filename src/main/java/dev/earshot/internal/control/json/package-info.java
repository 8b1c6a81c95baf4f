/** Banks in, plans and scenes out: the cache's only user of Jackson. */
@NullMarked
package dev.earshot.internal.control.json;

import org.jspecify.annotations.NullMarked;
