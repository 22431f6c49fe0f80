// Plays the cabinet's note data: {wave, notes, backing: [[wave, notes], ...]}.
// A note is [hertz, milliseconds], where 0 hertz is a rest.

const LOUDNESS = { square: 0.16, sawtooth: 0.2, noise: 0.22, triangle: 0.4, sine: 0.4 };
const MUSIC_SHARE = 0.5;
const BACKING_SHARE = 0.6; // so that the tune stands out
const FADE = 0.004; // seconds, so that no note clicks
const AHEAD = 0.4; // seconds of music that are scheduled in advance

// Every voice's notes in the order that they begin, timed in seconds, so that one clock keeps them together.
function timeline({ wave, notes, backing }) {
  const tones = [[wave, notes], ...backing].flatMap(([wave, notes], voice) => {
    const loudness = LOUDNESS[wave] * (voice ? BACKING_SHARE : 1);
    let at = 0;
    return notes.map(([hertz, milliseconds]) => {
      const start = at / 1000;
      at += milliseconds;
      return { wave, hertz, loudness, start, end: at / 1000 };
    });
  });
  return tones.filter(({ hertz, start, end }) => hertz && end > start).sort((a, b) => a.start - b.start);
}

export class Speaker {
  volume = 0;
  muted = false;
  music = null;

  // Built at once: it can take a second, which inside a key's handler would turn a tap into a hold.
  constructor() {
    this.audio = new AudioContext();
    this.out = new GainNode(this.audio, { gain: 0 });
    this.out.connect(this.audio.destination);
    this.hiss = this.audio.createBuffer(1, 8000, 8000);
    this.hiss.copyToChannel(Float32Array.from({ length: 8000 }, () => Math.random() * 2 - 1), 0);
    setInterval(() => this.keepMusicGoing(), 100);
  }

  // Browsers allow sound only after a touch or a key.
  wake() {
    this.audio.resume();
  }

  set(changes) {
    Object.assign(this, changes);
    this.out.gain.value = this.muted || document.hidden ? 0 : (this.volume / 100) ** 2;
  }

  get ready() {
    return this.audio.state === "running";
  }

  play(sound, out = this.out) {
    if (!this.ready) return;
    const now = this.audio.currentTime;
    for (const tone of timeline(sound)) this.playTone(tone, now, out);
  }

  // Heard even when muted, as some phones cannot buzz.
  alert(sound) {
    this.play(sound, this.audio.destination);
  }

  loop(sound) {
    this.music?.out?.disconnect();
    const tones = sound ? timeline(sound) : [];
    const lasts = sound?.notes.reduce((sum, [, milliseconds]) => sum + milliseconds, 0) / 1000;
    this.music = tones.length ? { tones, lasts, place: 0 } : null;
    this.keepMusicGoing();
  }

  keepMusicGoing() {
    const { music, audio } = this;
    if (!music || !this.ready) return;
    const now = audio.currentTime;
    if (!music.out) {
      music.out = new GainNode(audio, { gain: MUSIC_SHARE });
      music.out.connect(this.out);
      music.began = now;
    }
    // After a stall it goes on from where it was.
    music.began = Math.max(music.began, now - music.tones[music.place].start);
    while (music.began + music.tones[music.place].start < now + AHEAD) {
      this.playTone(music.tones[music.place], music.began, music.out);
      music.place = (music.place + 1) % music.tones.length;
      if (!music.place) music.began += music.lasts;
    }
  }

  playTone(tone, began, out) {
    const { wave, hertz, loudness } = tone;
    const [start, end] = [began + tone.start, began + tone.end];
    const voice =
      wave === "noise"
        ? new AudioBufferSourceNode(this.audio, { buffer: this.hiss, loop: true, playbackRate: hertz / 1000 })
        : new OscillatorNode(this.audio, { type: wave, frequency: hertz });
    const envelope = new GainNode(this.audio, { gain: 0 });
    const fade = Math.min(FADE, (end - start) / 2);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + fade)
      .setValueAtTime(loudness, end - fade)
      .linearRampToValueAtTime(0, end);
    voice.connect(envelope).connect(out);
    voice.onended = () => envelope.disconnect();
    voice.start(start);
    voice.stop(end);
  }
}
