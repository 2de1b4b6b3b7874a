// A toy model of a wind farm: every reading follows from the wind speed, in metres a second.

export const TURBINES = 12;
const RATED_MEGAWATTS = 8;

const load = (wind: number) => Math.min((wind / 12.5) ** 3, 1);
const megawatts = (wind: number) => TURBINES * RATED_MEGAWATTS * load(wind);
export const rotorRpm = (wind: number) => Math.min(wind, 12.5) * 0.9;
export const waveHeight = (wind: number) => 0.021 * wind ** 2;

export interface Reading {
  /** Saved layouts know a widget by this, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly unit: string;
  readonly chart: "line" | "bars";
  readonly at: (wind: number) => number;
}

const reading = (id: string, title: string, unit: string, chart: Reading["chart"], at: Reading["at"]) => ({
  id,
  title,
  unit,
  chart,
  at,
});

export const READINGS: readonly Reading[] = [
  reading("wind", "Wind", "m/s", "line", (wind) => wind),
  reading("output", "Output", "MW", "line", megawatts),
  reading("capacity", "Capacity", "%", "bars", (wind) => 100 * load(wind)),
  reading("homes", "Homes", "thousand", "bars", (wind) => megawatts(wind) * 2.4),
  reading("gusts", "Gusts", "m/s", "line", (wind) => wind * 1.35),
  reading("rotor", "Rotor", "rpm", "line", rotorRpm),
  reading("energy", "Energy today", "MWh", "bars", (wind) => megawatts(wind) * 18),
  reading("carbon", "CO₂ avoided", "t", "bars", (wind) => megawatts(wind) * 7.2),
  reading("tip", "Tip speed", "km/h", "line", (wind) => rotorRpm(wind) * 31),
  reading("pitch", "Blade pitch", "°", "line", (wind) => 0.4 + Math.max(wind - 9, 0) * 2),
  reading("waves", "Waves", "m", "line", waveHeight),
  reading("period", "Wave period", "s", "bars", (wind) => 1 + wind * 0.62),
  reading("price", "Spot price", "€/MWh", "bars", (wind) => 118 - 70 * load(wind)),
  reading("revenue", "Revenue", "k€/h", "line", (wind) => (megawatts(wind) * (118 - 70 * load(wind))) / 1000),
  reading("cable", "Export cable", "A", "line", (wind) => megawatts(wind) * 4.4),
  reading("battery", "Battery", "%", "bars", (wind) => 30 + 65 * load(wind)),
  reading("gearbox", "Gearbox", "°C", "bars", (wind) => 38 + 29 * load(wind)),
  reading("sway", "Tower sway", "cm", "line", (wind) => wind * 3.1),
  reading("noise", "Noise", "dB", "line", (wind) => 88 + rotorRpm(wind) * 1.9),
  reading("wake", "Wake loss", "%", "bars", (wind) => 14 - 11 * load(wind)),
];

/** A path over the last hours of a reading, in a 120×24 box. `seed` gives each widget its own weather. */
export function chartPath({ at, chart }: Reading, wind: number, seed: number): string {
  const values = Array.from({ length: 20 }, (_, hour) =>
    at(
      wind *
        (0.8 + 0.012 * hour + 0.09 * Math.sin(hour * 0.55 + seed * 2) + 0.04 * Math.sin(hour * 1.7 + seed)),
    ),
  );
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, hour) => [3 + hour * 6, 20 - (18 * (value - low)) / (high - low || 1)]);
  return chart === "bars" ? points.map(([x, y]) => `M${x} 23V${y}`).join("") : `M${points.join(" ")}`;
}
