/** Thrown when the player runs into their own trail. The steps before the wall have happened. */
export class WallException extends Error {
  /** Makes the exception with a message for the player. */
  constructor(message = "You ran into a wall") {
    super(message);
    this.name = "WallException";
  }
}

/** Thrown for a move that is not a whole number of steps from 0 to 5. Nothing has changed. */
export class IllegalMoveException extends Error {
  /** Makes the exception with a message for the player. */
  constructor(message = "That move is illegal") {
    super(message);
    this.name = "IllegalMoveException";
  }
}
