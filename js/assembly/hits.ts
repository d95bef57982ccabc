// The fields of these classes are in the order in which the host writes them.
import { Vec3 } from './vectors';

export class Hit {
  readonly body: u32 = 0;
  private readonly pointX: f32 = 0;
  private readonly pointY: f32 = 0;
  private readonly pointZ: f32 = 0;
  private readonly normalX: f32 = 0;
  private readonly normalY: f32 = 0;
  private readonly normalZ: f32 = 0;
  private readonly distanceLane: f32 = 0;
  /** Index into a compound's `children`, else 0. */
  readonly child: u32 = 0;
  /** Index of a mesh's triangle, else 0. */
  readonly triangle: u32 = 0;
  private readonly insideLane: u16 = 0;
  private readonly surfaceLane: u16 = 0;

  get point(): Vec3 {
    return [this.pointX, this.pointY, this.pointZ];
  }

  /** Unit, out of the body and towards the query. */
  get normal(): Vec3 {
    return [this.normalX, this.normalY, this.normalZ];
  }

  /** Along a cast, or from an overlap's centre to `point`. */
  get distance(): number {
    return this.distanceLane;
  }

  /** The cast began in the body, or the overlap's centre is in it. */
  get startedInside(): boolean {
    return this.insideLane != 0;
  }

  /** The game's own number for what `point` is made of. */
  get surface(): u32 {
    return this.surfaceLane;
  }
}

/** What `raycastBatch` gives for a ray. All zero for a miss. */
export class RayResult {
  private readonly hitLane: f32 = 0;
  private readonly bodyLane: f32 = 0;
  private readonly pointX: f32 = 0;
  private readonly pointY: f32 = 0;
  private readonly pointZ: f32 = 0;
  private readonly normalX: f32 = 0;
  private readonly normalY: f32 = 0;
  private readonly normalZ: f32 = 0;
  private readonly distanceLane: f32 = 0;

  get hit(): boolean {
    return this.hitLane != 0;
  }

  get body(): u32 {
    return <u32>this.bodyLane;
  }

  get point(): Vec3 {
    return [this.pointX, this.pointY, this.pointZ];
  }

  get normal(): Vec3 {
    return [this.normalX, this.normalY, this.normalZ];
  }

  get distance(): number {
    return this.distanceLane;
  }
}
