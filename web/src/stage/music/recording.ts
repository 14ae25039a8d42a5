// Plays a pack's own piece of music round and round.

export class Recording {
  private audio: HTMLAudioElement;

  constructor(readonly piece: string) {
    this.audio = Object.assign(new Audio(piece), { loop: true, volume: 0.4 });
  }

  wake(): void {
    this.audio.play().catch(() => undefined);
  }

  stop(): void {
    this.audio.pause();
  }
}
