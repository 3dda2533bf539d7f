/** All our output is written by now, and Node's orderly shutdown would only add to the step's time. */
export const exitNow = (): never => process.exit();
