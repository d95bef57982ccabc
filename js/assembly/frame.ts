import {
  BodyRow,
  CharacterRow,
  CharacterState,
  characterStateBytes,
  FootingRow,
  JointRow,
  QueryFilter,
  Ray,
  readCharacterState,
  useFilter,
  VehicleRow,
  WheelRow,
  WorldView,
  writeRay,
} from './definitions';
import { RayResult } from './hits';
import { character_state } from './plinth';
import { castRays } from './queries';
import { Like } from './types';

/** The world as the last step left it, and the host's input. Rows and hits are copies, which a game may keep. */
export class Frame extends WorldView {
  /** Steps taken so far. */
  stepCount: number = 0;
  hz: number = 0;
  /** Whatever the host passed, such as the player's controls. */
  input: Uint8Array = new Uint8Array(0);

  /** An item of the input, for a host that passes the bytes of a `Float32Array`. It is 0 past the end. */
  inputFloat(index: i32): number {
    return index >= 0 && index < this.input.length / 4 ? load<f32>(this.input.dataStart + 4 * index) : 0;
  }

  /** Null for a static or disabled body. */
  body(id: u32): BodyRow | null {
    return this.bodiesTable.withId(id);
  }

  character(id: u32): CharacterRow | null {
    return this.charactersTable.withId(id);
  }

  footing(id: u32): FootingRow | null {
    return this.footingsTable.withId(id);
  }

  /** All that `setCharacterState` takes. */
  characterState(id: u32): CharacterState | null {
    const room = memory.data(characterStateBytes);
    return character_state(id, room, characterStateBytes) ? readCharacterState(room) : null;
  }

  joint(id: u32): JointRow | null {
    return this.jointsTable.withId(id);
  }

  vehicle(id: u32): VehicleRow | null {
    return this.vehiclesTable.withId(id);
  }

  /** Empty unless `id` is a vehicle. */
  wheelsOf(id: u32): WheelRow[] {
    const vehicle = this.vehicle(id);
    return vehicle ? this.wheels.slice(vehicle.firstWheel, vehicle.firstWheel + vehicle.wheelCount) : [];
  }

  /** As `raycastHitBatch`, but faster, with less in each result. */
  raycastBatch(rays: Like<Ray>[], filter: Like<QueryFilter> | null = null): RayResult[] {
    useFilter(filter);
    return castRays<Ray>(<Ray[]>rays, writeRay);
  }

  /** @internal Takes the frame that the host wrote at `header`. The manual's page on guests gives the offsets. */
  read(header: usize): void {
    this.forgetTables();
    this.stepCount = <f64>load<u64>(header);
    this.hz = load<f32>(header + 8);
    this.bodiesTable.take(header + 16);
    this.charactersTable.take(header + 24);
    this.jointsTable.take(header + 32);
    this.eventsTable.take(header + 40);
    this.input = new Uint8Array(load<i32>(header + 52));
    memory.copy(this.input.dataStart, load<u32>(header + 48), this.input.length);
  }
}
