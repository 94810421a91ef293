/** The one kind of error that is the input's fault rather than the program's. */

/** Its message names the cause and the place, and is shown to the user as it stands. */
export class InputError extends Error {
  override readonly name: string = 'InputError'
}
