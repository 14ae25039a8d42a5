// Moves and poses one card. A move leaves the card where it ends; a pose lasts only as long as its act.
import { offsetOf } from "./anchors";
import { EASES, mix, type Point } from "./geometry";
import type { Act, Track } from "./staging";

export type Pose = Record<Track, number>;

const REST: Pose = { forward: 0, across: 0, up: 0, tilt: 0, scale: 1, flash: 0, glow: 0, opacity: 1 };
const HOME: Point = { x: 0, y: 0 };
const puppets = new WeakMap<Element, Puppet>();

/** The pose `t` of the way through an act that lasts `seconds`. A repeating act fits a whole number of times. */
export function poseAt(act: Act, t: number, seconds: number, strength: number): Pose {
  const phase = act.period ? (t * Math.max(1, Math.round(seconds / act.period))) % 1 : t;
  const pose = { ...REST };
  for (const track of Object.keys(REST) as Track[]) {
    const keys = act[track];
    const place = phase * Math.max(0, keys.length - 1);
    const before = keys[Math.floor(place)] ?? REST[track];
    const value = mix(before, keys[Math.ceil(place)] ?? before, mix(place % 1, EASES.smooth(place % 1), 0.5));
    pose[track] = mix(REST[track], value, strength);
  }
  return pose;
}

export class Puppet {
  /** How far moves have taken it from home, and that together with its pose. */
  offset = HOME;
  shift = HOME;
  /** The performance that moved it last, which must also bring it home. */
  holder: object | null = null;
  private posed = { pose: REST, facing: HOME, color: "" };
  private size = { width: 0, height: 0 };

  private constructor(private card: HTMLElement) {}

  static of(card: HTMLElement): Puppet {
    const puppet = puppets.get(card) ?? new Puppet(card);
    puppets.set(card, puppet);
    puppet.size = { width: card.offsetWidth, height: card.offsetHeight };
    return puppet;
  }

  move(offset: Point): void {
    this.offset = offset;
    this.apply();
  }

  pose(pose = REST, facing = HOME, color = ""): void {
    this.posed = { pose, facing, color };
    this.apply();
  }

  reset(): void {
    this.offset = HOME;
    this.pose();
  }

  private apply(): void {
    const { pose, facing, color } = this.posed;
    const lean = offsetOf(pose, facing, this.size);
    const [x, y] = [this.offset.x + lean.x, this.offset.y + lean.y];
    this.shift = { x, y };
    const resting = pose === REST && Math.hypot(x, y) < 0.5;
    const filters = [
      pose.flash > 0.01 && `brightness(${1 + pose.flash * 1.6})`,
      pose.glow > 0.01 && `drop-shadow(0 0 ${pose.glow * 14}px ${color})`,
      pose.opacity < 0.99 && `opacity(${Math.max(0, pose.opacity)})`,
    ];
    Object.assign(this.card.style, {
      transform: resting ? "" : `translate(${x}px, ${y}px) rotate(${pose.tilt}deg) scale(${pose.scale})`,
      filter: filters.filter(Boolean).join(" "),
      zIndex: resting ? "" : this.offset === HOME ? "7" : "8",
    });
  }
}

/** How far a card is drawn from its place in the page. */
export const shiftOf = (card: Element): Point => puppets.get(card)?.shift ?? HOME;
