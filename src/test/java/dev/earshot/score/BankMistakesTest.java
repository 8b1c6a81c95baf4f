package dev.earshot.score;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.LoadException;
import dev.earshot.SoundBank;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankMistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          scores: [{id: 's', stems: [{sound: 'padd'}]}]                 | $.scores[0].stems[0].sound | "pad"
          scores: [{id: 's', stems: [{sound: 'hop'}]}]                  | $.scores[0].stems[0].sound | must loop
          scores: [{id: 's', stems: []}]                                | $.scores[0].stems          | no stems
          scores: [{id: 's', stems: [{sound: 'pad', gain: [0.2, 1]}]}]  | $.scores[0].stems[0].gain  | never random
          scores: [{id: 's', bus: 'musik', stems: [{sound: 'pad'}]}]    | $.scores[0].bus            | music
          scores: [{id: 's', bpm: 0, stems: [{sound: 'pad'}]}]          | $.scores[0].bpm            | out of range
          scores: [{id: 's', beatsPerBar: 3, stems: [{sound: 'pad'}]}]  | $.scores[0].beatsPerBar    | bpm
          scores: [{id: 's', stems: [{sound: 'pad'}]}, {id: 's'}]       | $.scores[1].id             | repeated
          scores: [{id: 's', stems: [{sound: 'pad'}], intro: 'hopp'}] | $.scores[0].intro | "hop"
          scores: [{id: 's', stems: [{sound: 'pad'}], outro: 'pad'}] | $.scores[0].outro | plays once
          scores: [{id: 's', stems: [{sound: 'pad'}], intro: 3}] | $.scores[0].intro | expected a sound's id
          scores: [{id: 's', stems: [{sound: 'pad'}], intro: {sound: 'hop', bars: 2}}] | $.scores[0].intro.bars | no "bpm"
          scores: [{id: 's', stems: [{sound: 'pad'}], bpm: 90, bars: 2, seconds: 3}] | $.scores[0].seconds | write one
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: 'ss'}]}] | $.scores[0].transitions[0].to | unknown score
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: 's'}]}] | $.scores[0].transitions[0].to | itself
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: '*'}, {to: '*'}]}] | $.scores[0].transitions[1].to | earlier
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: '*', via: 's'}]}] | $.scores[0].transitions[0].via | unknown sound
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: '*', on: 'bar'}]}] | $.scores[0].transitions[0].on | no "bpm"
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: '*', marker: 'm'}]}] | $.scores[0].transitions[0].marker | unknown marker
          scores: [{id: 's', stems: [{sound: 'pad'}], transitions: [{to: 't'}]}, {id: 't', bus: 'ui', stems: [{sound: 'pad'}]}] | $.scores[0].transitions[0].to | never takes
          scores: [{id: 's', stems: [{sound: 'pad'}], markers: [{name: 'm', seconds: 1}]}] | $.scores[0].markers | needs
          scores: [{id: 's', stems: [{sound: 'pad'}], seconds: 1, markers: [{name: 'm', seconds: 1}]}] | $.scores[0].markers[0] | not before
          scores: [{id: 's', stems: [{sound: 'pad'}], seconds: 1, markers: [{name: 'm'}]}] | $.scores[0].markers[0] | place
          scores: [{id: 's', stems: [{sound: 'pad'}], bpm: 90, bars: 2, markers: [{name: 'm', beat: 4}]}] | $.scores[0].markers[0].beat | count from 0
          sets: [{id: 'v', variants: ['v']}], scores: [{id: 's', stems: [{sound: 'pad'}], intro: 'v'}] | $.sets[0] | contains itself
          events: {e: {stinger: 'hop', marker: 'm'}} | $.events.e.marker | unknown marker
          events: {e: {stinger: 'hop', marker: 'm', on: 'bar'}} | $.events.e.marker | write one
          events: {e: 'hopp'}                                           | $.events.e                 | "hop"
          events: {e: 'pad'}                                            | $.events.e                 | loops
          events: {e: 3}                                                | $.events.e                 | expected
          events: {e: ['hop', {when: {a: 1}, play: 'hop'}]}             | $.events.e[0]              | must be the last
          events: {e: {when: {a: {above: 1}}}}                          | $.events.e.when.a.above    | atLeast
          events: {e: {when: {a: {atLeast: 2, below: 1}}}}              | $.events.e.when.a          | never match
          events: {e: {when: {a: null}}}                                | $.events.e.when.a          | expected text
          events: {e: {play: 'hop', on: 'bar'}}                         | $.events.e.on              | does nothing without
          events: {e: {score: 'none'}}                                  | $.events.e.score           | unknown score
          events: {e: {snapshot: 'pause'}}                              | $.events.e.snapshot        | paused
          events: {e: {say: 'k'}}                                       | $.events.e                 | "text" is missing
          """)
  void aMistakeIsNamedWithItsPlace(String part, String path, String cause) {
    String bank =
        "{sounds: [%s], loops: [%s], %s}"
            .formatted(Tones.shot("hop", "world", 500, 0.1), Tones.loop("pad", "music", 400), part);
    assertThatThrownBy(() -> SoundBank.parse(bank))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll(path, cause);
  }
}
