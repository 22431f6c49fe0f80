// Plays the cabinet's note data: {wave, notes: [[hertz, milliseconds], ...]}, where 0 hertz is a rest.

const LOUDNESS = { square: 0.16, sawtooth: 0.2, noise: 0.22, triangle: 0.4, sine: 0.4 };
const MUSIC_SHARE = 0.5;
const FADE = 0.004; // seconds, so that no note clicks
const AHEAD = 0.4; // seconds of music that are scheduled in advance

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

  play({ wave, notes }) {
    if (!this.ready) return;
    let at = this.audio.currentTime;
    for (const note of notes) at = this.playNote(wave, note, at, this.out);
  }

  loop(sound) {
    this.music?.out?.disconnect();
    const lasts = sound?.notes.some(([, milliseconds]) => milliseconds > 0);
    this.music = lasts ? { ...sound, place: 0, at: 0 } : null;
    this.keepMusicGoing();
  }

  keepMusicGoing() {
    const { music, audio } = this;
    if (!music || !this.ready) return;
    if (!music.out) {
      music.out = new GainNode(audio, { gain: MUSIC_SHARE });
      music.out.connect(this.out);
    }
    music.at = Math.max(music.at, audio.currentTime);
    while (music.at < audio.currentTime + AHEAD) {
      music.at = this.playNote(music.wave, music.notes[music.place++ % music.notes.length], music.at, music.out);
    }
  }

  // Returns the time at which the note ends.
  playNote(wave, [hertz, milliseconds], start, out) {
    const end = start + milliseconds / 1000;
    if (!hertz || !milliseconds) return end;
    const voice =
      wave === "noise"
        ? new AudioBufferSourceNode(this.audio, { buffer: this.hiss, loop: true, playbackRate: hertz / 1000 })
        : new OscillatorNode(this.audio, { type: wave, frequency: hertz });
    const envelope = new GainNode(this.audio, { gain: 0 });
    const fade = Math.min(FADE, (end - start) / 2);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS[wave], start + fade)
      .setValueAtTime(LOUDNESS[wave], end - fade)
      .linearRampToValueAtTime(0, end);
    voice.connect(envelope).connect(out);
    voice.onended = () => envelope.disconnect();
    voice.start(start);
    voice.stop(end);
    return end;
  }
}
