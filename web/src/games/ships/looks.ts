// How each `look` in the abilities table is drawn and heard, and the bursts for things that no ability owns.
import type { Burst, Look, Sound, Spray } from "../../stage/look";

export const SOUNDS = {
  gun: [0.9, 0, 110, 0, 0.02, 0.18, 4, 1.6, -4, 0, 0, 0, 0, 1.2, 0, 0.1, 0, 0.6, 0.04, 0, -1400],
  bigGun: [1.2, 0, 62, 0, 0.05, 0.36, 4, 1.8, -2, 0, 0, 0, 0, 1.4, 0, 0.2, 0, 0.6, 0.08, 0, -900],
  hit: [0.8, 0, 190, 0, 0.02, 0.16, 4, 2.2, -6, 0, 0, 0, 0, 1.6, 0, 0.2, 0, 0.5, 0.05, 0, -2400],
  boom: [1.3, 0, 48, 0.01, 0.12, 0.6, 4, 1.9, 0, 0, 0, 0, 0, 1.8, 0, 0.4, 0, 0.4, 0.15, 0, -1100],
  zap: [0.4, 0, 720, 0, 0.05, 0.16, 2, 1.4, -9, 0, 0, 0, 0, 0, 18],
  whoosh: [0.4, 0, 240, 0.06, 0.04, 0.2, 4, 0.6, 4, 0, 0, 0, 0, 6, 0, 0, 0, 0.5, 0, 0, -2000],
  wail: [0.35, 0, 380, 0.08, 0.12, 0.3, 0, 1, -1, 0, 0, 0, 0, 0, 6],
  clang: [0.45, 0, 980, 0, 0.01, 0.24, 1, 2.4, 0, 0, 0, 0, 0, 0.1, 60],
  chime: [0.4, 0, 523, 0.02, 0.1, 0.3, 0, 1, 0, 0, 262, 0.08],
  splash: [0.45, 0, 420, 0.02, 0.05, 0.3, 4, 0.7, -3, 0, 0, 0, 0, 9, 0, 0, 0, 0.4, 0, 0, -3000],
  tick: [0.3, 0, 620, 0, 0.01, 0.05, 1],
  bell: [0.3, 0, 784, 0, 0.03, 0.6, 0, 1.4],
  won: [0.6, 0, 392, 0.02, 0.42, 0.5, 1, 1, 0, 0, 131, 0.11, 0.15],
  lost: [0.6, 0, 262, 0.03, 0.45, 0.6, 1, 1, 0, 0, -44, 0.18, 0.24],
} satisfies Record<string, Sound>;

const SPARKS: Spray = {
  shape: "spark",
  count: 14,
  speed: 230,
  life: 430,
  size: 2.2,
  gravity: 220,
  color: "#ffe2a3",
};
const FIRE: Spray = { shape: "glow", count: 9, speed: 100, life: 480, size: 22, gravity: -110 };
const SMOKE: Spray = {
  shape: "smoke",
  count: 5,
  speed: 45,
  life: 850,
  size: 18,
  gravity: -60,
  color: "#8496a0",
};
const WATER: Spray = {
  shape: "drop",
  count: 18,
  speed: 110,
  life: 620,
  size: 2.6,
  gravity: 260,
  color: "#bff3f5",
};
const MOTES: Spray = { shape: "glow", count: 12, speed: 80, life: 720, size: 8, gravity: -130 };
const EMBER: Spray = { shape: "glow", count: 1, speed: 35, life: 300, size: 9 };
const FUMES: Spray = { ...SMOKE, count: 1, speed: 12, life: 420, size: 7 };

const MUZZLE: Burst = { sprays: [{ ...SMOKE, count: 4 }], flash: 42, sound: SOUNDS.gun };
const CAST: Burst = { sprays: [{ ...MOTES, count: 5 }], flash: 36, sound: SOUNDS.whoosh };
const HIT: Burst = { sprays: [SPARKS, FIRE, SMOKE], flash: 70, shake: 2, sound: SOUNDS.hit };
const EXPLOSION: Burst = {
  sprays: [{ ...SPARKS, count: 26, speed: 340 }, { ...FIRE, count: 16, speed: 170, size: 32 }, SMOKE],
  flash: 125,
  ring: 115,
  shake: 8,
  sound: SOUNDS.boom,
};

const SHELL: Look = {
  shape: "orb",
  size: 7,
  count: 1,
  flight: 430,
  arc: 0.16,
  trail: FUMES,
  launch: MUZZLE,
  impact: HIT,
};
const SPELL: Look = { ...SHELL, size: 6, arc: 0.3, trail: EMBER, launch: CAST };

const LOOKS: Record<string, Look> = {
  shell: SHELL,
  heavy: {
    ...SHELL,
    size: 11,
    flight: 520,
    arc: 0.24,
    launch: { ...MUZZLE, flash: 64, shake: 2, sound: SOUNDS.bigGun },
    impact: { ...HIT, flash: 100, ring: 80, shake: 6, sound: SOUNDS.boom },
  },
  volley: {
    ...SHELL,
    size: 4,
    count: 3,
    flight: 380,
    trail: undefined,
    impact: { ...HIT, sprays: [SPARKS], flash: 50 },
  },
  spark: {
    ...SPELL,
    shape: "dart",
    flight: 330,
    arc: 0,
    weave: 16,
    impact: { sprays: [{ ...SPARKS, color: undefined, gravity: 0 }], flash: 70, ring: 60, sound: SOUNDS.zap },
  },
  blast: { ...SHELL, size: 11, flight: 520, arc: 0.28, trail: EMBER, impact: EXPLOSION },
  torpedo: {
    shape: "dart",
    size: 8,
    count: 1,
    flight: 680,
    arc: 0,
    weave: 4,
    trail: { ...WATER, count: 2, speed: 30, gravity: 0 },
    launch: { sprays: [WATER], sound: SOUNDS.splash },
    impact: { ...EXPLOSION, sprays: [...EXPLOSION.sprays, WATER] },
  },
  fire: {
    ...SPELL,
    size: 9,
    arc: 0.2,
    trail: { ...FIRE, count: 1, speed: 25, size: 16 },
    impact: { sprays: [{ ...FIRE, count: 18, gravity: -300 }, SMOKE], flash: 75, sound: SOUNDS.hit },
  },
  ghost: {
    ...SPELL,
    size: 8,
    flight: 580,
    arc: 0.1,
    weave: 24,
    launch: { ...CAST, sound: SOUNDS.wail },
    impact: { sprays: [{ ...MOTES, size: 16 }], flash: 75, ring: 60, sound: SOUNDS.hit },
  },
  blade: {
    shape: "crescent",
    size: 11,
    count: 1,
    flight: 240,
    arc: 0,
    lunge: 0.3,
    launch: CAST,
    impact: {
      sprays: [{ ...SPARKS, color: undefined, speed: 340 }],
      flash: 55,
      shake: 4,
      sound: SOUNDS.clang,
    },
  },
  beam: {
    shape: "beam",
    size: 5,
    count: 1,
    flight: 280,
    arc: 0,
    launch: { ...CAST, sound: SOUNDS.zap },
    impact: { sprays: [MOTES], flash: 70, ring: 55 },
  },
  bomb: {
    shape: "ball",
    size: 10,
    count: 1,
    flight: 600,
    arc: 0.4,
    trail: { ...SPARKS, count: 1, speed: 70 },
    launch: CAST,
    impact: { sprays: [SMOKE], ring: 45, sound: SOUNDS.clang },
  },
  ram: {
    ...SHELL,
    size: 14,
    flight: 330,
    arc: 0,
    lunge: 0.8,
    trail: { ...FIRE, count: 1 },
    launch: CAST,
    impact: { ...EXPLOSION, shake: 12 },
  },
  mend: {
    ...SPELL,
    impact: { sprays: [{ ...MOTES, shape: "cross", count: 8, size: 6 }], flash: 65, sound: SOUNDS.chime },
  },
  ward: { ...SPELL, impact: { sprays: [], flash: 80, ring: 75, sound: SOUNDS.clang } },
  aura: { ...SPELL, weave: 8, impact: { sprays: [MOTES], flash: 65, ring: 55, sound: SOUNDS.chime } },
};

export const lookNamed = (name: string): Look => LOOKS[name] ?? SHELL;

export const BURSTS = {
  splash: { sprays: [WATER], ring: 36, sound: SOUNDS.splash },
  hurt: { sprays: [{ ...FIRE, count: 6 }], flash: 48, sound: SOUNDS.hit },
  deflect: { sprays: [], ring: 62, sound: SOUNDS.clang },
  sinking: { ...EXPLOSION, sprays: [...EXPLOSION.sprays, { ...WATER, count: 28, speed: 170 }] },
} satisfies Record<string, Burst>;
