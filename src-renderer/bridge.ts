/** The window's only way out: the functions that the preload exposes. */
import type { Bridge } from '../src-main/contract'

export const bridge = (window as unknown as { tablewright: Bridge }).tablewright
