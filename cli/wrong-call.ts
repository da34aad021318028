/** A mistake in the command line, as opposed to one in a file. It ends the command with status 2. */
export class WrongCall extends Error {}
