/** Choosing the chambers that are rooms, and making a tiling of them. @module */
import type { Spot } from "../../image/picture.ts";
import { lengthOf, sidesOfRing } from "../plane.ts";
import type { Chamber, Chambers } from "./_chambers.ts";
import { type Door, type InnerDoor, innerDoors, outerDoors } from "./_doors.ts";
import { addTo, type Border } from "./_faces.ts";
import { type FreeCell, MOST_SIDES } from "./free_tiling.ts";

/** The chambers that doors join, and the rest, which only give the shape its looks. */
export class Floor {
  /** Each has a door to an earlier one. */
  readonly rooms: Chamber[];
  readonly #chambers: Chambers;
  readonly #radius: number;
  readonly #doors = new Map<Chamber, InnerDoor[]>();

  constructor(chambers: Chambers, radius: number) {
    this.#chambers = chambers;
    this.#radius = radius;
    const widestFirst = innerDoors(chambers, radius)
      .sort((a, b) => Math.round(100 * (lengthOf(b.borders) - lengthOf(a.borders))));
    // One side is kept for an opening.
    const hasSpace = (chamber: Chamber): boolean => this.#doorsOf(chamber).length < MOST_SIDES - 1;
    for (const door of widestFirst) {
      if (!door.between.every(hasSpace)) continue;
      for (const chamber of door.between) addTo(this.#doors, chamber, door);
    }
    this.rooms = this.#largestGroup();
  }

  /** The share of the shape that its rooms cover. */
  get share(): number {
    const areaOf = (chambers: Chamber[]): number =>
      chambers.reduce((sum, { area }) => sum + area, 0);
    return areaOf(this.rooms) / (areaOf([...this.#chambers.all]) || 1);
  }

  #doorsOf(chamber: Chamber): InnerDoor[] {
    return this.#doors.get(chamber) ?? [];
  }

  #largestGroup(): Chamber[] {
    const unseen = new Set(this.#chambers.all);
    let largest: Chamber[] = [];
    for (const first of unseen) {
      unseen.delete(first);
      const group = [first];
      for (const chamber of group) {
        const beyond = this.#doorsOf(chamber).flatMap(({ between }) => between);
        group.push(...beyond.filter((other) => unseen.delete(other)));
      }
      if (group.length > largest.length) largest = group;
    }
    return largest;
  }

  /** Each room's centre and sides, and the door of each side. */
  cells(rings: Spot[][]): (FreeCell & { doors: Door[] })[] {
    const numbers = new Map(this.rooms.map((room, number) => [room, number]));
    const outline = rings.flatMap(sidesOfRing);
    return this.rooms.map((room) => {
      const inner = this.#doorsOf(room);
      const outer = outerDoors(room, this.#chambers, outline, this.#radius)
        .slice(0, MOST_SIDES - inner.length);
      const sides = [
        ...inner.map(({ between, middle }) => {
          const other = between.find((chamber) => chamber !== room)!;
          return { beyond: numbers.get(other)!, middle, ahead: other.centre };
        }),
        ...outer.map(({ middle, out }) => {
          return { beyond: -1, middle, ahead: { x: middle.x + out.x, y: middle.y + out.y } };
        }),
      ];
      return { centre: room.centre, sides, doors: [...inner, ...outer] };
    });
  }

  /** Every wall once, with all doors shut. A chamber that is no room lies open to the nearest room. */
  walls(): Border[] {
    const hosts = new Map(this.rooms.map((room) => [room, room]));
    for (const [chamber, host] of hosts) {
      for (const other of this.#chambers.neighboursOf(chamber).keys()) {
        if (!hosts.has(other)) hosts.set(other, host);
      }
    }
    const hostOf = (border: Border): Chamber | undefined => hosts.get(this.#chambers.of(border)!);
    const walls = new Set<Border>();
    for (const border of [...this.#chambers.all].flatMap(({ borders }) => borders)) {
      const { twin } = border;
      if (!twin || !walls.has(twin) && hostOf(border) !== hostOf(twin)) walls.add(border);
    }
    return [...walls];
  }
}
