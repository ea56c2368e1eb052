/** Choosing the chambers that are rooms, and making a tiling of them. @module */
import type { Spot } from "../../image/picture.ts";
import { lengthOf, type Segment, sidesOfRing } from "../plane.ts";
import { type Chamber, Chambers } from "./_chambers.ts";
import { type BentWay, type Gateway, type InnerDoor, innerDoors, outerDoors } from "./_doors.ts";
import { addTo, type Border, facesOf } from "./_faces.ts";
import { type FreeCell, MOST_SIDES } from "./free_tiling.ts";

/** A shape as `cuts` part it, for a disc that is `way` across. */
export function floorOf(rings: Spot[][], cuts: Segment[], way: number): RoomPlan {
  return new RoomPlan(new Chambers(facesOf(rings, cuts), way / 2), way / 2);
}

/** The chambers that doors join, and the rest, which only give the shape its looks. */
export class RoomPlan {
  /** Each has a door to an earlier one. */
  readonly rooms: Chamber[];
  readonly #chambers: Chambers;
  readonly #radius: number;
  readonly #doors = new Map<Chamber, InnerDoor[]>();

  constructor(chambers: Chambers, radius: number, bentWay?: BentWay) {
    this.#chambers = chambers;
    this.#radius = radius;
    const widestFirst = innerDoors(chambers, radius, bentWay)
      .sort((a, b) => Math.round(100 * (lengthOf(b.borders) - lengthOf(a.borders))));
    // One side is kept for an opening.
    const hasSpace = (chamber: Chamber): boolean => this.#doorsOf(chamber).length < MOST_SIDES - 1;
    for (const door of widestFirst) {
      if (!door.between.every(hasSpace)) continue;
      for (const chamber of door.between) addTo(this.#doors, chamber, door);
    }
    this.rooms = this.#groups().sort((a, b) => b.length - a.length)[0] ?? [];
  }

  /** The share of the shape that its rooms cover. */
  get share(): number {
    const areaOf = (chambers: Chamber[]): number =>
      chambers.reduce((sum, { area }) => sum + area, 0);
    return areaOf(this.rooms) / (areaOf([...this.#chambers.all]) || 1);
  }

  /** The width of the disc that passes every door. */
  get way(): number {
    return 2 * this.#radius;
  }

  /** The largest area that lies open to one room, but has no rooms of its own. */
  get missed(): number {
    const areas = new Map<Chamber, number>();
    for (const [chamber, host] of this.#hosts()) {
      if (chamber !== host) areas.set(host, (areas.get(host) ?? 0) + chamber.area);
    }
    return Math.max(0, ...areas.values());
  }

  /** The nearest room to each chamber that is of one piece with the rooms. */
  #hosts(): Map<Chamber, Chamber> {
    const hosts = new Map(this.rooms.map((room) => [room, room]));
    for (const [chamber, host] of hosts) {
      for (const other of this.#chambers.neighboursOf(chamber).keys()) {
        if (!hosts.has(other)) hosts.set(other, host);
      }
    }
    return hosts;
  }

  #doorsOf(chamber: Chamber): InnerDoor[] {
    return this.#doors.get(chamber) ?? [];
  }

  /** The chambers that doors join to each other. */
  #groups(): Chamber[][] {
    const unseen = new Set(this.#chambers.all);
    const groups: Chamber[][] = [];
    for (const first of unseen) {
      unseen.delete(first);
      const group = [first];
      for (const chamber of group) {
        const beyond = this.#doorsOf(chamber).flatMap(({ between }) => between);
        group.push(...beyond.filter((other) => unseen.delete(other)));
      }
      groups.push(group);
    }
    return groups;
  }

  /** The neighbours between which no way leads, from those with the longest wall on. */
  blockages(): [Chamber, Chamber][] {
    const numbers = new Map(this.#groups().flatMap((group, at) => group.map((one) => [one, at])));
    const pairs = [...this.#chambers.all].flatMap((one) =>
      [...this.#chambers.neighboursOf(one)]
        .filter(([other]) => numbers.get(one)! < numbers.get(other)!)
        .map(([other, borders]) => ({ one, other, length: lengthOf(borders) }))
    );
    return pairs.sort((a, b) => b.length - a.length).map(({ one, other }) => [one, other]);
  }

  /** Each room's centre and sides, and the door of each side. */
  cells(rings: Spot[][], mostBent?: number): (FreeCell & { doors: Gateway[] })[] {
    const numbers = new Map(this.rooms.map((room, number) => [room, number]));
    const outline = rings.flatMap(sidesOfRing);
    return this.rooms.map((room) => {
      const inner = this.#doorsOf(room);
      const outer = outerDoors(room, this.#chambers, outline, this.#radius, mostBent)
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
    const hosts = this.#hosts();
    const hostOf = (border: Border): Chamber | undefined => hosts.get(this.#chambers.of(border)!);
    const walls = new Set<Border>();
    for (const border of [...this.#chambers.all].flatMap(({ borders }) => borders)) {
      const { twin } = border;
      if (!twin || !walls.has(twin) && hostOf(border) !== hostOf(twin)) walls.add(border);
    }
    return [...walls];
  }
}
