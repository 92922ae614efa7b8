// Marbles as bells. Run `sclang examples/marbles.scd`, then start the game.
// sclang listens on 57120, which is where the game sends.
s.waitForBoot {
	var bubbles = Dictionary.new, danger = 0;

	var ring = { |id, octave, decay, level|
		bubbles[id] !? { |bubble|
			Synth(\bell, [
				freq: Scale.majorPentatonic.degreeToFreq(bubble[\colour], 48.midicps, octave),
				pan: bubble[\x] * 2 - 1,
				decay: decay,
				level: level,
				bite: 0.5 + (danger * 3)
			]);
		};
	};

	SynthDef(\bell, { |freq = 440, pan = 0, decay = 1, level = 0.1, bite = 1|
		var fade = Env.perc(0.004, decay).ar(Done.freeSelf);
		var tone = SinOsc.ar(freq, (SinOsc.ar(freq * 3.5) * fade * bite).mod(2pi));
		Out.ar(0, Pan2.ar(tone * fade * level, pan));
	}).add;
	s.sync;

	OSCdef(\new, { bubbles.clear }, '/fb/event/new');
	OSCdef(\spawn, { |m| bubbles[m[1]] = (colour: m[2], x: m[3]) }, '/fb/bubble/spawn');
	OSCdef(\move, { |m| bubbles[m[1]] !? { |b| b[\x] = m[2] } }, '/fb/bubble/position');
	OSCdef(\stick, { |m| ring.(m[1], 0, 0.3, 0.2) }, '/fb/bubble/stick');
	OSCdef(\jump, { |m| fork { 0.2.rand.wait; ring.(m[1], 2, 1.2, 0.06) } }, '/fb/bubble/jump');
	OSCdef(\fall, { |m| fork { 0.6.rand.wait; ring.(m[1], 1, 2, 0.05) } }, '/fb/bubble/fall');
	OSCdef(\danger, { |m| danger = m[1] }, '/pb/danger');

	"marbles: listening".postln;
};
