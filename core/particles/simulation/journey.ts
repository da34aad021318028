// Where emitters and colliders are on their paths.
import type { Collider, ParticleFile, ParticleSystem, Point, Travel } from '../data.js';
import { isLooping, loops } from './births.js';
import { STEP_SECONDS } from './clock.js';
import { Route } from './route.js';
import { tableOf, type Table } from './table.js';

export function routeCalled({ paths }: ParticleFile, name: string): Route | undefined {
  const path = name === '' ? undefined : paths.find((each) => each.name === name);
  return path && new Route(path);
}

export class Journey {
  /** Where the last `seek` found the traveller. */
  x = 0;
  y = 0;
  /** Counts the times that it has jumped back to the start of its path. */
  lap = 0;
  private readonly route: Route | undefined;
  private readonly progress: Table;
  private readonly seconds: number;

  private constructor(
    file: ParticleFile,
    private readonly home: Point,
    { path, seconds, curve }: Travel,
    private readonly delay: number,
    private readonly repeats: boolean,
  ) {
    [this.x, this.y] = home;
    this.route = routeCalled(file, path);
    this.progress = tableOf(curve, file.export.interpolation);
    const asked = Math.max(seconds, STEP_SECONDS);
    // Only a whole number of journeys to a loop leaves no seam.
    this.seconds = repeats ? file.loopSeconds / Math.max(1, Math.round(file.loopSeconds / asked)) : asked;
  }

  /** An emitter sets off when it starts to emit. */
  static ofEmitter(file: ParticleFile, system: ParticleSystem): Journey {
    const { position, follow } = system.emitter;
    return new Journey(file, position, follow, system.emission.delay, isLooping(system));
  }

  static ofCollider(file: ParticleFile, { position, follow }: Collider): Journey {
    return new Journey(file, position, follow, 0, loops(file));
  }

  /** The seconds count from the start of the effect, as those of `playAt` do. */
  seek(seconds: number): void {
    const { route } = this;
    if (!route) return;
    const laps = Math.max(0, seconds - this.delay) / this.seconds;
    this.lap = this.repeats ? Math.floor(laps + 1e-9) : 0;
    route.seek(this.progress.at(Math.max(0, laps - this.lap)));
    this.x = this.home[0] + route.x;
    this.y = this.home[1] + route.y;
  }

  /** The seconds at which a lap begins. */
  startOf(lap: number): number {
    return this.delay + lap * this.seconds;
  }
}
