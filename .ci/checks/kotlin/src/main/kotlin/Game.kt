import dev.earshot.Audio
import dev.earshot.OfflineOutput
import dev.earshot.Play
import dev.earshot.SoundEvent
import org.joml.Vector3f

fun main() {
    val output = OfflineOutput.stereo(48_000)
    Audio.builder().output(output).open().use { audio ->
        val started = mutableListOf<String>()
        audio.onEvent { if (it.type() == SoundEvent.Type.START) started += it.sound() }
        audio.listener(Vector3f(0f, 1.7f, 0f), 0.0)
        audio.play("door_close", Play.at(Vector3f(3f, 0f, 0f)).volume(0.8))
        val (left, right) = output.render(48_000).withIndex().partition { it.index % 2 == 0 }
            .toList().map { side -> side.sumOf { it.value.toDouble() * it.value } }
        audio.update()
        check(right > 2 * left && left > 0) { "not on the right: $left and $right" }
        check(started == listOf("door_close")) { "started: $started" }
    }
    Audio.builder().open().use { println(it.status()) }
}
